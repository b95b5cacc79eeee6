"""Plays the page as a person does, by mouse or by touch, and checks it against the engine."""

import json
import time
from urllib.parse import urlencode
from uuid import uuid4

from playwright.sync_api import expect
from samples import vectors

from upcard import Game
from upcard.engine.catalogue import GAMES

DOUBLE_CLICK_MS = 350
AXES = {"column": "x", "cell": "x", "place": "x", "reserve": "y", "row": "y"}
LINK_FIELDS = {"game", "deal", "rules", *(option.name for game in GAMES for option in game.options)}

# With no timer, which a test may have stopped, and sooner than Playwright's own retries.
CHANGED = """const changed = () => new Promise((go) => new MutationObserver((_, watch) => {
  watch.disconnect();
  go();
}).observe(document, { subtree: true, childList: true, attributeFilter: ["data-busy"] }));"""
STARTED = (
    "async () => {"
    + CHANGED
    + """const late = new Promise((_, fail) => setTimeout(fail, 90000, new Error("no game")));
      while (!document.querySelector(".moves, .timeline")) await Promise.race([changed(), late]);
    }"""
)

# Counts the questions that are with the engine's worker.
COUNT_QUESTIONS = """window.unanswered = 0;
window.Worker = class extends Worker {
  constructor(...details) {
    super(...details);
    this.addEventListener("message", ({ data }) => "text" in Object(data) && window.unanswered--);
  }
  postMessage(order) {
    const isEngines = Object.keys(order).every((key) => /^(id|sources|module|request)$/.test(key));
    if (isEngines && order.id) window.unanswered++;
    super.postMessage(order);
  }
};"""
ANSWERED = """async () => {
  const { port1, port2 } = new MessageChannel();
  do await new Promise((go) => { port1.onmessage = go; port2.postMessage(0); });
  while (window.unanswered || document.querySelector("[data-busy]"));
}"""

# A phone gives a blank page a width of its own, so there it would wait for ever.
RESIZED = """async (width) => {
  if (!document.getElementById("table")) return;
  while (innerWidth !== width) await new Promise(requestAnimationFrame);
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
}"""

# Waits for the engine to answer and the cards to rest, then reports the box of each match.
BOXES = (
    "async (selector) => {"
    + CHANGED
    + """
  while (document.querySelector("[data-busy]")) await changed();
  const gliding = () => document.getAnimations().filter((a) => a.playState === "running"
    && a.effect.target?.matches(".card") && !a.effect.pseudoElement);
  while (gliding().length) await Promise.allSettled(gliding().map((a) => a.finished));
  return [...document.querySelectorAll(selector)].map((element) =>
    ({ ...element.getBoundingClientRect().toJSON(), ...element.dataset }));
}"""
)


def won_record(game):
    """The shortest won game of this kind among the vectors."""
    wins = [record for record in vectors("wins") if record["game"] == game]
    return min(wins, key=lambda record: len(record["moves"]))


def before_finish(record):
    """The record up to the move that wins, sets off the finish or offers it; and that move."""
    game = Game.from_record(record | {"moves": []})
    for move in record["moves"]:
        game.play(move)
        if game.won or game.finish():
            game.undo()
            return game.to_record(), move
    raise AssertionError("the game never finishes")


def ending(record, moves=6):
    """A won record cut so many moves short of its finish, and those moves."""
    start, last = before_finish(record)
    return start | {"moves": start["moves"][:-moves]}, [*start["moves"][-moves:], last]


def save_of(game):
    return {
        "version": 1,
        "id": "00000000-0000-4000-8000-000000000001",
        "record": game.to_record(),
        "undone": [],
        "finishFrom": None,
        "seconds": 60,
        "counted": False,
        "touched": 1,
    }


def result_of(record, **fields):
    return {
        "version": 1,
        "id": str(uuid4()),
        "game_id": str(uuid4()),
        "record": record | {"moves": " ".join(record["moves"])},
        "won": True,
        "seconds": 100,
        "finished_at": "2026-06-01T12:00:00.000Z",
    } | fields


def face_up(game):
    at = game.position
    return {card for pile in game.rules.piles for card in pile.cards(at)[pile.face_down(at) :]}


class Player:
    def __init__(self, page, url, *, touch=False, devtools=None):
        self.page, self.url, self.touch = page, url, touch
        self.game = None
        self._devtools = devtools or (page.context.new_cdp_session(page) if touch else None)
        self._last_tap = None

    def visit(self, query=""):
        self.page.goto(self.url + query)
        return self.ready()

    def ready(self):
        """The cards may be on the table before the engine has started. The counters come after."""
        self.page.evaluate(STARTED)
        return self

    def reload(self):
        self.page.reload()
        return self.ready()

    def open(self, record):
        """Opens a record's deal, without making its moves."""
        fields = {key: value for key, value in record.items() if key in LINK_FIELDS}
        self.game = Game.from_record(fields)
        spelt = {key: json.dumps(v) if isinstance(v, dict) else v for key, v in fields.items()}
        return self.visit("?" + urlencode(spelt))

    def leave(self):
        """To an address that shares the page's storage, and runs nothing."""
        if self.page.url != self.url + "icon.svg":
            self.page.goto(self.url + "icon.svg")

    def store(self, values):
        """Leaves the page, and puts values in its storage as an earlier visit would have."""
        self.leave()
        stored = {f"upcard.{key}": json.dumps(value) for key, value in values.items()}
        self.page.evaluate("(stored) => void Object.assign(localStorage, stored)", stored)
        return self

    def resume(self, record, settings=None, **extra):
        """Comes back to a game that was saved with a record's moves made."""
        self.game = Game.from_record(record)
        save = save_of(self.game) | extra
        chosen = {"settings": {"version": 1} | settings} if settings else {}
        return self.store({f"game.{save['id']}": save} | chosen).visit()

    def second_tab(self):
        other = Player(self.page.context.new_page(), self.url)
        other.game = self.game
        return other

    def give_up(self):
        self.button("New game").click()
        self.button("Deal").click()
        expect(self.page.locator(".moves")).to_have_text("0 moves")  # it may wait for its list
        self.boxes("#table")

    def options(self):
        """Opens New game, and unfolds its options."""
        self.button("New game").click()
        self.page.locator("dialog summary").click()
        return self.page.get_by_role("dialog")

    def history(self):
        rows = self.menu("History").locator(".row-button strong")
        expect(rows.first).to_be_visible()
        found = sorted(rows.all_inner_texts())
        self.page.keyboard.press("Escape")
        return found

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def menu(self, name):
        self.button("Menu").click()
        self.button(name).click()
        return self.page.get_by_role("dialog")

    def from_picker(self, row):
        self.page.get_by_title("Switch game").click()
        self.page.get_by_role("button", name=row).first.click()
        return self.page.get_by_role("dialog")

    def resize(self, width, height):
        """The cards follow the window only with its next frame."""
        if self.page.viewport_size != (size := {"width": width, "height": height}):
            self.page.set_viewport_size(size)
            self.page.evaluate(RESIZED, width)

    def card(self, card):
        return self.page.locator(f'[data-card="{card}"]')

    def boxes(self, selector):
        return self.page.evaluate(BOXES, selector)

    def grip(self, card, pile=None):
        """A point on the card's corner index. Where faces repeat, it is the pile's topmost."""
        boxes = self.boxes(f'[data-card="{card}"]')
        if len(boxes) > 1 and pile == "waste":  # which fans out sideways, by less than a card
            [spot] = self.boxes('[data-pile="waste"]')
            boxes = [box for box in boxes if abs(box["y"] - spot["y"]) < 1.5]
            boxes = [box for box in boxes if abs(box["x"] - spot["x"]) < box["width"]]
            boxes.sort(key=lambda box: box["x"])
        elif len(boxes) > 1:
            [spot] = self.boxes(f'[data-pile="{pile}"]')
            boxes = [box for box in boxes if abs(box["x"] - spot["x"]) < 1.5]
            boxes = [box for box in boxes if spot["y"] - 1 < box["y"]]
            boxes = sorted(boxes, key=lambda box: box["y"])[: self._face_up_in(pile).count(card)]
        box = boxes[-1]
        return box["x"] + box["width"] * 0.2, box["y"] + box["height"] * 0.07

    def _face_up_in(self, name):
        pile, position = self.game.rules.pile_named[name], self.game.position
        return pile.cards(position)[pile.face_down(position) :]

    def spot(self, pile):
        [box] = self.boxes(f'[data-pile="{pile}"]')
        return box["x"] + box["width"] * 0.2, box["y"] + box["height"] * 0.09

    def fingers(self, kind, *points, **event):
        """None stands for a finger that is left out, so that the others keep their numbers."""
        touches = [{"x": at[0], "y": at[1], "id": index} for index, at in enumerate(points) if at]
        event |= {"type": kind, "touchPoints": touches}
        self._devtools.send("Input.dispatchTouchEvent", event)

    def compose(self, text):
        """Types as a Japanese keyboard does: the text is settled by an Enter of its own."""
        ends = {"selectionStart": len(text), "selectionEnd": len(text)}
        self._devtools.send("Input.imeSetComposition", {"text": text} | ends)
        self.page.keyboard.press("Enter")
        self.page.keyboard.insert_text(text)

    def tap_at(self, point):
        (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(*point)

    def double_tap(self, point):
        """Its events are dated 100 ms apart, however long a busy machine takes over them."""
        now, (x, y) = time.time(), point
        for count in (1, 2):
            at = {"timestamp": now + count / 10 - 0.2}
            if self.touch:
                self.fingers("touchStart", point, **at)
                self.fingers("touchEnd", **at)
            else:
                press = at | {"x": x, "y": y, "button": "left", "clickCount": count}
                for kind in ("mousePressed", "mouseReleased"):
                    self._devtools.send("Input.dispatchMouseEvent", press | {"type": kind})
            self.page.evaluate("new Promise((done) => requestAnimationFrame(() => done()))")

    def tap(self, card, source=None):
        self.tap_apart(self.grip(card, source))

    def tap_apart(self, point):
        """Taps late enough not to be taken for the second half of a double click."""
        last = self._last_tap
        if last and abs(last[0] - point[0]) + abs(last[1] - point[1]) < 30:
            self.page.wait_for_timeout(DOUBLE_CLICK_MS)
        self.tap_at(point)
        self._last_tap = point

    def carry(self, start, end):
        """Picks up at one point and holds over another."""
        if self.touch:
            self.fingers("touchStart", start)
            self.fingers("touchMove", end)
        else:
            self.page.mouse.move(*start)
            self.page.mouse.down()
            self.page.mouse.move(*end)

    def let_go(self):
        self.fingers("touchEnd") if self.touch else self.page.mouse.up()

    def drag(self, card, pile, source=None):
        self.carry(self.grip(card, source), self.spot(pile))
        self.let_go()
        self._last_tap = None

    def pair(self, card, other, *, drag=False):
        if drag:
            self.carry(self.grip(card), self.grip(other))
            self.let_go()
            self._last_tap = None
        else:
            self.tap(card)
            self.tap(other)

    def move(self, move, *, drag=False):
        game, rules = self.game, self.game.rules
        if move == "D":
            self.tap_at(self.spot("stock"))
            self._last_tap = None
        else:
            source, count, target = rules.locate(game.position, move)
            card = source.cards(game.position)[-count]
            if rules.is_pair((source, count, target)):
                self.pair(card, target.cards(game.position)[-1], drag=drag)
            elif not drag and move in rules.taps(game.position).values():
                self.tap(card, source.id)
            elif (
                not drag
                and source.kind in ("place", "stock")
                and card not in rules.taps(game.position)
            ):
                self.tap(card, source.id)  # which picks it up, since the place is a real choice
                self.tap_apart(self.spot(target.id))
            else:
                place = "F1" if target.is_foundation and not rules.names_foundations else target.id
                self.drag(card, place, source.id)
        game.play(move)
        while rules.offers.auto_up == "always" and (up := rules.automatic_move(game.position)):
            game.play(up)

    def play(self, moves):
        """Makes moves, every fifth by a drag, until they end or the game finishes by itself."""
        for number, move in enumerate(moves):
            self.move(move, drag=number % 5 == 4)
            if self.game.rules.offers.finish == "automatic" and self.game.finish():
                return

    def follow_hints(self):
        """Plays what the hints say, until the game is won or has a finish."""
        while not self.game.won and not self.game.finish():
            self.move(self.game.hint(), drag=len(self.game.moves) % 5 == 4)

    def with_clock(self):
        """Before a visit: puts the page's time in the test's hands. It runs on by itself too."""
        self.page.clock.install()
        self.page.add_init_script(COUNT_QUESTIONS)
        return self

    def let_time_pass(self):
        """Runs what the page's timers would, and waits until the engine has answered all of it.

        After that, what the page has not said it will not say. It needs `with_clock`.
        """
        for _ in range(3):  # an answer may set another timer
            self.page.evaluate(ANSWERED)
            self.page.clock.run_for(1500)
        self.page.evaluate(ANSWERED)

    def shown(self):
        return {box["card"] for box in self.boxes("[data-card]")}

    def expect_in_step(self):
        """The page has made the same moves, and every card lies in its place."""
        made = len(self.game.moves)
        expect(self.page.locator(".moves")).to_have_text(f"{made:,} move{'s' * (made != 1)}")
        boxes = self.boxes("[data-card]")
        assert {box["card"] for box in boxes} == face_up(self.game)
        spots = {box["pile"]: box for box in self.boxes("[data-pile]")}
        for pile in self.game.rules.piles:
            axis = AXES.get(pile.kind)
            for card in self._face_up_in(pile.id) if axis else ():
                lying = [box[axis] for box in boxes if box["card"] == card]
                assert any(abs(at - spots[pile.id][axis]) < 1.5 for at in lying), card

    def expect_won(self):
        expect(self.page.get_by_role("dialog", name="You won")).to_be_visible()

    def figures(self):
        """The numbers in the open dialog, by label."""
        expect(self.page.locator("dialog dt").first).to_be_visible()
        labels, values = (
            self.page.locator(f"dialog {tag}").all_inner_texts() for tag in ("dt", "dd")
        )
        return dict(zip(labels, values, strict=True))

    def statistics(self):
        """Those of all games together."""
        self.menu("Statistics")
        figures = self.figures()
        self.page.keyboard.press("Escape")
        return figures
