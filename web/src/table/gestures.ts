import type { Card, Move } from "../engine/types";
import { settings } from "../storage/settings";
import { type Hand, moveTo } from "./hand";
import { contains, overlap, type Pile, type Spot } from "./layout";
import type { Piece } from "./piece";
import type { Table } from "./table";

/** A press that slides less than this many pixels is still a tap. */
const SLIP = { mouse: 6, touch: 10 };
/** A second tap this soon and this near is the other half of a double click. */
const DOUBLE = { milliseconds: 330, pixels: 16 };

interface Press {
  pointer: number;
  x: number;
  y: number;
  pile: Pile;
  /** The card pressed, with those on top of it. Empty if no face-up card was pressed. */
  run: Piece[];
  dx: number;
  dy: number;
  dragging: boolean;
  echo: boolean;
}

/** Turns taps and drags into moves that the view lists. */
export class Gestures {
  private readonly table: Table;
  private readonly hand: Hand;
  private press: Press | null = null;
  private lastTap = { x: 0, y: 0, time: -Infinity };
  private frame = 0;

  constructor(table: Table, hand: Hand) {
    this.table = table;
    this.hand = hand;
    const { root } = table;
    const letGo = () => this.letGo();
    const own = (handle: (event: PointerEvent) => void) => (event: PointerEvent) => {
      if (event.pointerId === this.press?.pointer) handle.call(this, event);
    };
    root.addEventListener("pointerdown", (event) => this.down(event));
    root.addEventListener("pointermove", own(this.move));
    root.addEventListener("pointerup", own(this.up));
    root.addEventListener("pointercancel", own(letGo));
    root.addEventListener("lostpointercapture", own(letGo));
    // Spares the mouse events and hit tests that a browser makes of a tap before its next frame.
    root.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
    root.addEventListener("contextmenu", (event) => event.preventDefault());
    window.addEventListener("blur", letGo);
    window.addEventListener("keydown", (event) => event.key === "Escape" && letGo());
    table.onChange(letGo);
  }

  private down(event: PointerEvent): void {
    if (this.press) {
      // A second finger calls off whatever the first was doing.
      this.letGo();
      return;
    }
    const { table } = this;
    if (event.button !== 0 || !table.view || !table.playable) return;
    const { clientX: x, clientY: y, timeStamp } = event;
    const corner = table.root.getBoundingClientRect();
    const [left, top] = [x - corner.left, y - corner.top];
    const spot = table.layout.spots.find(({ zone }) => contains(zone, left, top));
    const flying =
      spot?.kind === "stock"
        ? undefined
        : table.pieces.find(({ element }) => element === event.target);
    const piece = table.pieceAt(left, top) ?? (this.hand.card ? undefined : flying);
    const pile = piece?.place.pile ?? spot?.pile;
    if (!pile) this.hand.putBack();
    // The stock is never dragged, so it answers on the press and no quick tap is lost.
    if (pile === "stock") this.hand.touch(pile, null, false);
    if (!pile || pile === "stock") {
      this.lastTap.time = -Infinity;
      return;
    }
    const last = this.lastTap;
    const near = Math.hypot(x - last.x, y - last.y) < DOUBLE.pixels;
    const echo = near && timeStamp - last.time < DOUBLE.milliseconds;
    const run = piece?.place.card ? table.run(piece) : [];
    this.press = { pointer: event.pointerId, x, y, pile, run, dx: 0, dy: 0, dragging: false, echo };
    table.root.setPointerCapture(event.pointerId);
  }

  private move(event: PointerEvent): void {
    const { press, table } = this;
    if (!press) return;
    press.dx = event.clientX - press.x;
    press.dy = event.clientY - press.y;
    if (!press.dragging) {
      const slip = event.pointerType === "mouse" ? SLIP.mouse : SLIP.touch;
      if (Math.hypot(press.dx, press.dy) < slip) return;
      if (!table.view?.reach.includes(pressedCard(press))) return;
      press.dragging = true;
      this.hand.putBack();
      table.calm();
    }
    this.frame ||= requestAnimationFrame(() => {
      this.frame = 0;
      for (const piece of press.run) piece.hold(press.dx, press.dy);
      const move = this.dropMove(press);
      table.lights.target(move && table.destination(move));
    });
  }

  private up(event: PointerEvent): void {
    this.move(event);
    const { press, table } = this;
    if (!press) return;
    const card = pressedCard(press);
    this.letGo();
    this.lastTap.time = -Infinity;
    if (press.dragging) {
      const move = this.dropMove(press);
      if (move) this.hand.outcomes.play(move);
      else if (table.layout.spots.some((spot) => spot.kind === "row" && this.covers(press, spot))) {
        this.hand.outcomes.refuse(card);
      }
    } else if (!press.echo) {
      const held = this.hand.card;
      const moved = this.hand.touch(press.pile, card || null, settings.peek().tapTwice);
      // A shaky second tap must not undo a pick-up either.
      if (moved || this.hand.card !== held)
        this.lastTap = { x: press.x, y: press.y, time: event.timeStamp };
    }
  }

  /** The move to the legal pile that the dragged card overlaps most. */
  private dropMove(press: Press): Move | null {
    let best: { move: Move | null; area: number } = { move: null, area: 0 };
    for (const spot of this.table.layout.spots) {
      const move = moveTo(pressedCard(press), spot.pile);
      const back = spot.pile === press.pile;
      // A card put back squarely where it came from stays there.
      const area = this.covers(press, spot) * (back ? 0.25 : 1);
      if (area <= best.area) continue;
      if (back) best = { move: null, area };
      else if (this.table.view?.legal.includes(move)) best = { move, area };
    }
    return best.move;
  }

  private covers({ run: [first], dx, dy }: Press, spot: Spot): number {
    if (!first) return 0;
    const { cardWidth: width, cardHeight: height } = this.table.layout;
    return overlap({ x: first.place.x + dx, y: first.place.y + dy, width, height }, spot.zone);
  }

  /** The one way that a press ends, however it is interrupted. */
  private letGo(): void {
    const { press } = this;
    this.press = null;
    cancelAnimationFrame(this.frame);
    this.frame = 0;
    if (!press?.dragging) return;
    for (const piece of press.run) piece.release();
    this.table.lights.clear();
  }
}

const pressedCard = (press: Press): Card => press.run[0]?.place.card ?? "";
