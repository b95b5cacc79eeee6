import { type Card, DRAW, type Move } from "../engine/types";
import { contains, overlap, type Spot } from "./layout";
import type { Piece } from "./piece";
import type { Table } from "./table";

/** A press that slides less than this many pixels is still a tap. */
const SLIP = { mouse: 6, touch: 10 };
/** A second tap this soon and this near is the other half of a double click. */
const DOUBLE = { milliseconds: 330, pixels: 16 };

export interface Hands {
  play(move: Move): void;
  /** The player tried a card that cannot go. */
  refuse(card: Card): void;
}

interface Press {
  pointer: number;
  x: number;
  y: number;
  /** The card pressed, with those on top of it. */
  run: Piece[];
  dx: number;
  dy: number;
  dragging: boolean;
  echo: boolean;
}

/** Turns taps and drags into moves that the view lists. */
export class Gestures {
  private readonly table: Table;
  private readonly hands: Hands;
  private press: Press | null = null;
  private lastTap = { x: 0, y: 0, time: -Infinity };
  private frame = 0;

  constructor(table: Table, hands: Hands) {
    this.table = table;
    this.hands = hands;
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
    root.addEventListener("contextmenu", (event) => event.preventDefault());
    window.addEventListener("blur", letGo);
    window.addEventListener("keydown", (event) => event.key === "Escape" && letGo());
    table.onChange = letGo;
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
    const under = table.pieceAt(x - corner.left, y - corner.top);
    const stock = table.spot("stock");
    if (
      under?.place.pile === "stock" ||
      (stock && contains(stock.zone, x - corner.left, y - corner.top))
    ) {
      // The stock is never dragged, so it answers on the press and no quick tap is lost.
      this.lastTap.time = -Infinity;
      if (table.view.legal.includes(DRAW)) this.hands.play(DRAW);
      return;
    }
    const piece = under ?? table.pieces.find(({ element }) => element === event.target);
    if (!piece?.place.card) return;
    const last = this.lastTap;
    const near = Math.hypot(x - last.x, y - last.y) < DOUBLE.pixels;
    const echo = near && timeStamp - last.time < DOUBLE.milliseconds;
    const run = table.run(piece);
    this.press = { pointer: event.pointerId, x, y, run, dx: 0, dy: 0, dragging: false, echo };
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
      table.calm();
    }
    this.frame ||= requestAnimationFrame(() => {
      this.frame = 0;
      for (const piece of press.run) piece.hold(press.dx, press.dy);
      const move = this.dropMove(press);
      table.light(move && table.destination(move), "target");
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
      if (move) this.hands.play(move);
      else if (table.layout.spots.some((spot) => spot.kind === "row" && this.covers(press, spot))) {
        this.hands.refuse(card);
      }
    } else if (!press.echo) {
      const move = table.view?.taps[card];
      if (move) {
        this.lastTap = { x: press.x, y: press.y, time: event.timeStamp };
        this.hands.play(move);
      } else this.hands.refuse(card);
    }
  }

  /** The move to the legal pile that the dragged card overlaps most. */
  private dropMove(press: Press): Move | null {
    let best: { move: Move | null; area: number } = { move: null, area: 0 };
    for (const spot of this.table.layout.spots) {
      // Any foundation stands for the right one.
      const move = `${pressedCard(press)}-${spot.pile.startsWith("F") ? "F" : spot.pile}`;
      const back = spot.pile === press.run[0]?.place.pile;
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
    this.table.light(null, "target");
  }
}

const pressedCard = (press: Press): Card => press.run[0]?.place.card ?? "";
