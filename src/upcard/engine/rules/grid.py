"""The words in which a family's layout.py says where its piles go.

web/src/engine/catalogue.ts says what each field means on the screen.
"""

# For a screen that is upright; the same with the stock at the bottom, by the thumb; one that is
# wider than high; and one on its side, so short of height that only columns get any.
SHAPES = ("upright", "thumb", "wide", "side")

# So many columns stand abreast. More wrap into two lines.
_MOST_ABREAST = {"upright": 10, "thumb": 10, "wide": 13, "side": 13}
_STACK_STEP = 1.1  # card heights


def track(face_up: int = 0, face_down: int = 0) -> dict[str, object]:
    """A column or row of the grid: one card, and room for so many more fanned along it."""
    return {"faceUp": face_up, "faceDown": face_down}


def place(pile: str, x: float, y: float, **details: object) -> dict[str, object]:
    """A pile's cell, and any other fields of a `GridPlace`, such as `fan` or `down`."""
    return dict(details, pile=pile, x=x, y=y)


def grid(
    columns: list[dict[str, object]],
    rows: list[dict[str, object]],
    places: list[dict[str, object]],
    **details: object,
) -> dict[str, object]:
    """The one detail is `empties`."""
    return dict(details, columns=columns, rows=rows, places=places)


def wrapped(count: int, shape: str, most: int = 0) -> tuple[int, int]:
    """How many lines so many columns take, and how many stand abreast."""
    lines = -(-count // (most or _MOST_ABREAST[shape]))
    return lines, -(-count // lines)


def columns_from(x: float, y: int, count: int, abreast: int) -> list[dict[str, object]]:
    """Piles 1 to `count` side by side, fanned down."""
    return [place(str(n + 1), x + n % abreast, y + n // abreast, fan="down") for n in range(count)]


def block_of(piles: list[str], x: int, abreast: int, down: float = 0) -> list[dict[str, object]]:
    """Piles in lines, for beside the columns of a screen on its side."""
    return [
        place(pile, x + n % abreast, 0, down=round(down + n // abreast * _STACK_STEP, 2))
        for n, pile in enumerate(piles)
    ]


def abreast_with_gaps(*groups: int) -> list[dict[str, object]]:
    """Plain columns of the grid, in groups of so many that stand apart."""
    tracks: list[dict[str, object]] = []
    for count in groups:
        if tracks and count:
            tracks[-1] = dict(track(), apart=True)
        tracks += [track()] * count
    return tracks
