import { isStockTap, type PileId } from "../engine/view";
import { type Drop, dropOf } from "./drop";
import { contains, type Rect } from "./geometry";
import type { Hand } from "./hand";
import { looks } from "./looks";
import type { Piece } from "./piece";
import type { Table } from "./table";

/** A card follows the pointer once that has slid this many pixels. */
const LIFTS_AFTER = { mouse: 4, touch: 8 };
/** A second tap this soon and this near is the other half of a double click. */
const DOUBLE = { milliseconds: 330, pixels: 16 };

/** Milliseconds until a press that stays where it is spreads a tight column, or is only resting. */
const LONG_PRESS = 450;
/** One tap makes a lit pair. For so many milliseconds, a tap on its other card is no new move. */
const SECOND_OF_A_PAIR = 1500;

interface Press {
  pointer: number;
  x: number;
  y: number;
  time: number;
  /** None on the bare felt. */
  pile?: PileId;
  /** The card pressed, with those on top of it. Empty if no card was pressed. */
  cards: Piece[];
  dx: number;
  dy: number;
  farthest: number;
  dragging: boolean;
  /** It is no tap: it is half of a double click or of a pinch, or it has spread its column. */
  spent: boolean;
  hasSpread?: boolean;
}

/** Turns taps and drags into moves that the view lists. Each finger taps by itself, and one drags. */
export class Gestures {
  private readonly table: Table;
  private readonly hand: Hand;
  private readonly presses = new Map<number, Press>();
  private lastTap = { x: 0, y: 0, time: -Infinity };
  private partner?: Rect & { until: number };
  private frame = 0;
  private holding = 0;

  constructor(table: Table, hand: Hand) {
    this.table = table;
    this.hand = hand;
    const { root } = table;
    const letAllGo = () => this.presses.forEach(this.letGo, this);
    const own = (handle: (press: Press, event: PointerEvent) => void) => (event: PointerEvent) => {
      const press = this.presses.get(event.pointerId);
      if (press) handle.call(this, press, event);
    };
    root.addEventListener("pointerdown", (event) => this.down(event));
    window.addEventListener("pointermove", own(this.move), true);
    window.addEventListener("pointerup", own(this.up), true);
    root.addEventListener("pointercancel", own(this.letGo));
    root.addEventListener("lostpointercapture", own(this.letGo));
    // Or the browser takes a quick drag for a fling, and the next tap for stopping it. It also spares
    // the mouse events that follow a tap. Chromium lets only a listener on the window cancel these.
    const keep = (event: TouchEvent) => {
      const isPinch = event.touches.length > 1 && !this.dragged();
      if (!isPinch && root.contains(event.target as Node) && event.cancelable)
        event.preventDefault();
    };
    window.addEventListener("touchmove", keep, { passive: false });
    window.addEventListener("touchend", keep);
    root.addEventListener("contextmenu", (event) => event.preventDefault());
    window.addEventListener("blur", letAllGo);
    window.addEventListener("keydown", (event) => event.key === "Escape" && letAllGo());
    table.onChange(() => queueMicrotask(() => this.presses.forEach(this.follow, this)));
  }

  private dragged(): Press | undefined {
    return [...this.presses.values()].find(({ dragging }) => dragging);
  }

  private down(event: PointerEvent): void {
    const { table, hand, presses, partner } = this;
    const { pointerId: pointer, clientX: x, clientY: y, timeStamp: time } = event;
    const dragged = this.dragged();
    clearTimeout(this.holding);
    for (const other of presses.values()) {
      if (other.dragging || time - other.time > LONG_PRESS) this.letGo(other);
    }
    // A second finger calls off a drag, and does no more.
    if (dragged || event.button !== 0 || !table.view || !table.playable) return;
    const corner = table.root.getBoundingClientRect();
    const point = [x - corner.left, y - corner.top] as const;
    const { pile, piece } = this.aimOf(event, ...point);
    const press: Press = {
      ...{ pointer, x, y, time, dx: 0, dy: 0, farthest: 0 },
      ...{ cards: [], dragging: false, spent: true },
    };
    presses.set(pointer, press);
    // A capture costs the browser another search of the cards, which a mere click can do without.
    if (event.pointerType !== "mouse") table.root.setPointerCapture(pointer);
    this.partner = undefined;
    if (partner && time < partner.until && contains(partner, ...point) && !table.lights.hinted)
      return;
    // A press beside a spread column only closes it.
    if (table.spread && !piece?.element.classList.contains("spread")) return void table.gather();
    const at = pile && table.spot(pile)?.pile;
    if (!pile || !at) {
      press.spent = false;
      return;
    }
    if (isStockTap(at, piece?.place.count ?? 0)) {
      // The stock is never dragged, so it answers on the press and no quick tap is lost. It waits
      // only for a finger on a card, which its own might cover.
      if ([...presses.values()].some(({ cards }) => cards.length))
        Object.assign(press, { pile, spent: false });
      else hand.act({ pile, count: 0 });
      this.lastTap.time = -Infinity;
      return;
    }
    table.catchUp();
    // The card that was aimed at may have gone up by itself just now.
    if (!table.playable || (piece && piece.place.pile !== pile)) return;
    const last = this.lastTap;
    const near = Math.hypot(x - last.x, y - last.y) < DOUBLE.pixels;
    press.pile = pile;
    press.cards = table.lifted(pile, piece?.place.count ?? 0);
    press.spent = near && time - last.time < DOUBLE.milliseconds;
    if (!piece || presses.size > 1) return;
    this.holding = window.setTimeout(() => {
      if (press.dragging || table.spread || !table.spreadOut(pile)) return;
      press.spent = press.hasSpread = true;
    }, LONG_PRESS);
  }

  private aimOf(event: PointerEvent, x: number, y: number): { pile?: PileId; piece?: Piece } {
    const { table } = this;
    const under = table.layout.spots.findLast(({ zone }) => contains(zone, x, y))?.pile;
    const mayCatch = under?.kind !== "stock" && !this.hand.held;
    const flying = mayCatch
      ? table.pieces.find(({ element }) => element === event.target)
      : undefined;
    const piece = table.pieceAt(x, y) ?? flying;
    return { pile: piece?.place.pile ?? under?.id, piece };
  }

  private move(press: Press, event: PointerEvent): void {
    if (!this.follow(press)) return;
    const { table } = this;
    if (event.buttons) table.root.setPointerCapture(press.pointer);
    press.dx = event.clientX - press.x;
    press.dy = event.clientY - press.y;
    press.farthest = Math.max(press.farthest, Math.hypot(press.dx, press.dy));
    if (!press.dragging) {
      const least = event.pointerType === "mouse" ? LIFTS_AFTER.mouse : LIFTS_AFTER.touch;
      if (press.farthest < least || !press.cards[0]?.place.movable) return;
      if (this.presses.size > 1) {
        press.spent ||= press.farthest > 3 * least;
        return;
      }
      press.dragging = true;
      // The card is taken from where the finger found it.
      if (press.hasSpread) table.gather();
      table.endFlourish();
    }
    this.frame ||= requestAnimationFrame(() => {
      this.frame = 0;
      for (const piece of table.carried(press.cards)) piece.hold(press.dx, press.dy);
      const drop = this.dropOf(press, event.timeStamp);
      table.lights.target(drop.kind === "move" ? drop.move : undefined);
    });
  }

  private up(press: Press, event: PointerEvent): void {
    this.move(press, event);
    if (!this.presses.has(press.pointer)) return;
    const { table, hand } = this;
    const { pile, cards, spent } = press;
    const drop = this.dropOf(press, event.timeStamp);
    this.letGo(press);
    if (!pile) return void (spent || hand.putBack());
    this.lastTap.time = -Infinity;
    const gesture = { pile, count: cards.length };
    if (drop.kind === "put back") hand.putBack();
    else if (drop.kind === "move" || drop.kind === "refused") hand.act({ ...gesture, to: drop.to });
    else if (!spent) {
      const [{ held }, { hinted }] = [hand, table.lights];
      const pair = hinted?.pairGoes ? [hinted.from, hinted.to] : [];
      const other = pair.includes(pile) && pair.find((each) => each !== pile);
      const [partner] = other ? table.lifted(other, 1) : [];
      this.partner = partner && { ...partner.place, until: event.timeStamp + SECOND_OF_A_PAIR };
      const moved = hand.act({ ...gesture, how: looks.tapTwice ? "twice" : undefined });
      // A shaky second tap must not undo a pick-up either.
      if (moved || hand.held !== held) this.lastTap = { ...press, time: event.timeStamp };
    }
  }

  /**
   * A press outlasts a change to the table that leaves its card in its pile, and a drag one that
   * leaves all its cards as they were. False if it has ended.
   */
  private follow(press: Press): boolean {
    const { pile, cards, dragging } = press;
    const count = dragging ? cards.length : (cards[0]?.place.count ?? 0);
    const now = pile ? this.table.lifted(pile, count) : [];
    const isThere = dragging ? cards.every((piece, at) => piece === now[at]) : cards[0] === now[0];
    if (this.table.playable && isThere) press.cards = now;
    else this.letGo(press);
    return this.presses.has(press.pointer);
  }

  private dropOf(press: Press, now: number): Drop {
    const { view, layout } = this.table;
    const from = press.cards[0]?.place;
    if (!press.dragging || !view || !from) return { kind: "tap" };
    return dropOf(view, layout, { ...press, from, milliseconds: now - press.time });
  }

  /** The one way that a press ends, however it is interrupted. */
  private letGo(press: Press): void {
    this.presses.delete(press.pointer);
    clearTimeout(this.holding);
    if (!press.dragging) return;
    cancelAnimationFrame(this.frame);
    this.frame = 0;
    for (const piece of this.table.carried(press.cards)) piece.release();
    this.table.lights.target(undefined);
  }
}
