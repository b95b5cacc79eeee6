"""A search with no pruning at all, through the engine's own moves, to check the solver against."""

import os

POSITIONS = int(os.environ.get("UPCARD_POSITIONS", "150"))


def _key(rules, position):
    """The same for positions that differ only in which spot holds which pile."""
    piles = tuple(sorted(zip(position.piles, position.face_down, strict=True)))
    if rules.name == "klondike":
        return position.stock, position.waste, piles, rules.redeals_left(position)
    if rules.name == "freecell":
        return frozenset(position.piles[:8]), frozenset(position.piles[8:])
    if rules.name == "spider":
        return position if position.stock else piles
    if rules.family in ("steps", "sliding") or getattr(rules.declared, "gather", "none") != "none":
        return position
    if rules.family == "columns":
        count = len(rules.columns)
        columns = tuple(zip(position.piles[:count], position.face_down, strict=False))
        if rules.draw or not position.stock:
            columns = tuple(sorted(columns))
        cells = tuple(sorted(position.piles[count : count + len(rules.cells)]))
        reserve, left = position.piles[count + len(cells) :], rules.redeals_left(position)
        return position.stock, position.waste, columns, cells, reserve, left
    if rules.family == "clearing":
        top = position.foundations[0][-1][0] if rules.clears == "neighbour" else ""
        return *position[:3], top, position.redeals
    rows = tuple(frozenset(row) for row in position.foundations)
    return (
        position.stock,
        position.waste,
        piles,
        rows,
        rules.redeal == "shuffle" and position.redeals,
    )


def can_win(rules, position, most=20000):
    """Whether any line wins, or None if there are more positions than `most`."""
    seen, waiting = {_key(rules, position)}, [position]
    while waiting:
        position = waiting.pop()
        if rules.is_won(position):
            return True
        if len(seen) > most:
            return None
        # Foundation moves go on last, and so are tried first.
        for move in sorted(rules.legal_moves(position), key=lambda move: move[-1] == "F"):
            after = rules.play(position, move)
            if (key := _key(rules, after)) not in seen:
                seen.add(key)
                waiting.append(after)
    return False
