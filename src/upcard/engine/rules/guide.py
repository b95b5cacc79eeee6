"""A game's rules as sentences. Each is a code and its values: the words are the page's."""


class Guide:
    """What each family's guide.py makes of a declaration."""

    def __init__(self) -> None:
        self.sentences: list[dict[str, object]] = []

    def say(self, part: str, code: str, teaches: str = "", **values: object) -> None:
        """`part` is aim, layout, rules or moving. `teaches` names the moves that it prompts."""
        self.sentences.append(
            {"part": part, "code": code, "teaches": teaches.split(), "values": values}
        )

    def columns(self, sizes: tuple[int, ...]) -> None:
        if min(sizes) == max(sizes):
            self.say("layout", "equal_columns", columns=len(sizes), count=sizes[0])
        else:
            self.say("layout", "columns", columns=len(sizes), sizes=sizes)

    def stock(self, count: int) -> None:
        if count:
            self.say("layout", "stock", count=count)
        else:
            self.say("layout", "no_stock")

    def redeals(self, count: int | None) -> None:
        """Of the table."""
        if count is None:
            self.say("rules", "any_redeals")
        else:
            self.say("rules", "redeals", count=count)

    def passes(self, count: int | None) -> None:
        if count is None:
            self.say("rules", "any_passes", "redeal")
        else:
            self.say("rules", "passes", "redeal" if count > 1 else "", count=count)
