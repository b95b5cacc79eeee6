"""The page's solver in Firefox and WebKit. `make browsers` runs it."""

import pytest
from solver_page import as_in_page, solver_page

from upcard import Game
from upcard.solver import solve

from .driven import DrivenPage
from .drivers import firefox, webkit

GAMES = [Game(name, deal=deal, draw=3) for name in ("klondike", "osmosis") for deal in range(1, 9)]


@pytest.mark.parametrize("browser", [firefox, webkit])
def test_the_answers_are_the_commands(browser, tmp_path):
    with solver_page() as (address, _), browser(tmp_path) as (send, _):
        page = DrivenPage(send)
        page.goto(address)
        page.wait_for("() => window.solve !== undefined")
        answers = page.evaluate(
            "records => Promise.all(records.map(record => window.solve(record, { short: true })))",
            [game.to_record() for game in GAMES],
        )
    assert answers == [as_in_page(solve(game, short=True)) for game in GAMES]
