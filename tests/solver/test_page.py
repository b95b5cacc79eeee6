"""The page's client, in Chromium, over plain HTTP and under the content security policy."""

import pytest
from browsers import launch
from playwright.sync_api import Error
from samples import HOUSE_KINDS, KINDS, vectors
from solver_page import as_in_page, opened, solver_page
from sweep import sample

from upcard import Game
from upcard.solver import solve

HOST = "upcard.test"  # unlike 127.0.0.1, no secure context
EASY = Game(deal=7, draw=1).to_record()
HARD = Game(deal=943, draw=3).to_record()
UNKNOWN = {"verdict": "unknown", "line": [], "nodes": 0}


@pytest.fixture(scope="module")
def site(playwright):
    with (
        solver_page() as (address, _),
        launch(playwright, f"--host-resolver-rules=MAP {HOST} 127.0.0.1") as browser,
    ):
        yield browser, address.replace("127.0.0.1", HOST)


@pytest.fixture
def page(site):
    browser, address = site
    with browser.new_context() as context:
        yield opened(context.new_page(), address)


def ask(page, record, **budget):
    return page.evaluate("([record, budget]) => solve(record, budget)", [record, budget])


def test_the_page_and_the_command_give_the_same_answers(page):
    assert not page.evaluate("() => isSecureContext")
    games = [Game(**kind, deal=2) for kind in sample(KINDS, 14) + HOUSE_KINDS[:2]]
    answers = page.evaluate(
        "records => Promise.all(records.map(record => solve(record, { nodes: 20000 })))",
        [game.to_record() for game in games],
    )
    assert answers == [as_in_page(solve(game, nodes=20_000)) for game in games]


def test_questions_may_jump_about_a_game_and_its_branches(page):
    record = vectors("wins")[0]
    moves = record["moves"]
    for line in (moves[:50], moves[:10], [*moves[:10], "D", "D"], moves[:45], [], moves):
        asked = record | {"moves": line}
        assert ask(page, asked) == as_in_page(solve(Game.from_record(asked)))
    with pytest.raises(Error, match="KC"):
        ask(page, record | {"moves": [*moves[:30], "KC-F"]})
    asked = record | {"moves": moves[:60]}
    assert ask(page, asked, short=True) == as_in_page(solve(Game.from_record(asked), short=True))


def test_nothing_is_fetched_before_the_first_question_and_then_only_its_family(page):
    def fetched():
        names = page.evaluate("() => performance.getEntriesByType('resource').map(e => e.name)")
        return {name.rpartition("/")[2] for name in names}

    before, workers = fetched(), len(page.workers)
    ask(page, EASY)
    [wasm] = [name for name in fetched() - before if name.endswith(".wasm")]
    assert wasm.startswith("klondike")
    assert not [name for name in before if name.startswith("answer")]
    assert workers == 1, "the engine's alone"


def test_a_spent_budget_gives_unknown(page):
    assert ask(page, HARD, nodes=5000) == UNKNOWN | {"nodes": 5000}
    assert ask(page, HARD, seconds=0.001)["verdict"] == "unknown"


def test_an_abort_drops_the_search_and_spares_the_next_question(page):
    ask(page, EASY)
    _engine, worker = page.workers
    worker.evaluate("""() => {
        const post = postMessage;
        self.solutions = 0;
        self.postMessage = report => { self.solutions += 'solution' in report; post(report); };
    }""")
    dropped, answer = page.evaluate(
        """async ([hard, easy]) => {
            const asker = new AbortController(), post = Worker.prototype.postMessage;
            Worker.prototype.postMessage = function (order) {
                post.call(this, order);
                if (order?.wasm) asker.abort();
            };
            const first = solve(hard, { signal: asker.signal }).catch(error => error.name);
            return Promise.all([first, solve(easy)]);
        }""",
        [HARD, EASY],
    )
    assert (dropped, answer["verdict"]) == ("AbortError", "winnable")
    assert worker.evaluate("() => self.solutions") == 1


@pytest.mark.parametrize(
    "mishap",
    [
        "() => { self.BigInt64Array = function () { throw new RangeError('Out of memory'); }; }",
        "() => { self.onmessage = () => close(); }",
    ],
    ids=["out of memory", "ended without a word"],
)
def test_a_worker_that_fails_gives_unknown_and_is_replaced(page, mishap):
    answer = ask(page, EASY)
    page.workers[-1].evaluate(mishap)
    assert ask(page, EASY) == UNKNOWN
    assert ask(page, EASY) == answer


@pytest.mark.parametrize("line", ["KC-F", "D"])
def test_a_line_that_does_not_win_is_never_returned(page, line):
    ask(page, EASY)
    page.workers[-1].evaluate("line => { TextDecoder.prototype.decode = () => line; }", line)
    assert ask(page, EASY)["verdict"] == "unknown"


@pytest.mark.parametrize("file", ["klondike*.wasm", "worker*.js"])
def test_a_failed_download_gives_unknown_and_is_tried_again(page, file):
    page.context.route(f"**/{file}", lambda route: route.abort(), times=1)
    assert ask(page, EASY) == UNKNOWN
    assert ask(page, EASY)["verdict"] == "winnable"
