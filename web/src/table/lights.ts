import type { Move } from "../engine/types";
import { listedMove, type PileId, type TableMove } from "../engine/view";
import type { Table } from "./table";

type Look = "hint" | "meant" | "hint-target" | "blamed" | "picked" | "target";

/** Rings around cards and places. They last until the view changes. */
export class Lights {
  /** The move that is lit, which a tap on its cards makes. */
  hinted: TableMove | undefined;
  private shown: TableMove | undefined;
  private pointed: TableMove | undefined;
  private blamed: TableMove | undefined;
  private meant: [PileId, number] | undefined;
  private inHand: TableMove[] = [];
  private aimed: TableMove | undefined;
  private readonly table: Table;
  private lit: [HTMLElement, Look][] = [];

  constructor(table: Table) {
    this.table = table;
  }

  /** A move's cards and their destination, or the stock. `byHand` leaves their taps as they are. */
  hint(move: Move, byHand = false): void {
    this.table.catchUp();
    this.clear();
    this.shown = this.find(move);
    if (!byHand) this.hinted = this.shown;
    this.draw();
  }

  /** A move's cards alone, which leaves the player to find their place. */
  point(move: Move): void {
    this.table.catchUp();
    this.clear();
    this.pointed = this.find(move);
    this.draw();
  }

  /** Adds the card that a hint is for, counted from the top of its pile. */
  mean(pile: PileId, count: number): void {
    this.meant = [pile, count];
    this.draw();
  }

  /** Adds the card, or the stock, of the move that lost the game. */
  blame(move: Move): void {
    this.blamed = this.find(move);
    this.draw();
  }

  /** The cards in the hand, or those that a gap takes, by their moves. */
  picked(moves: TableMove[]): void {
    this.clear();
    this.inHand = moves;
    this.draw();
  }

  /** The move that a dragged card would make, if any. */
  target(move: TableMove | undefined): void {
    if (move === this.aimed) return;
    this.aimed = move;
    this.draw();
  }

  clear(): void {
    this.hinted = this.shown = this.pointed = this.blamed = this.aimed = undefined;
    this.meant = undefined;
    this.inHand = [];
    this.draw();
  }

  draw(): void {
    const { table, shown, pointed, blamed, inHand, aimed } = this;
    for (const [element, look] of this.lit.splice(0)) element.classList.remove(look);
    const light = (look: Look, elements: (HTMLElement | undefined)[]) => {
      for (const element of elements) {
        element?.classList.add(look);
        if (element) this.lit.push([element, look]);
      }
    };
    const cardsOf = ({ from, count }: TableMove) =>
      count ? table.lifted(from, count).map(({ element }) => element) : [table.stock()];
    const offered = shown ? [shown] : inHand;
    light(shown ? "hint" : "picked", offered.flatMap(cardsOf));
    light(
      "hint-target",
      offered.map((move) => table.landing(move)),
    );
    if (this.meant) light("meant", [table.lifted(...this.meant)[0]?.element]);
    if (pointed) light("hint", cardsOf(pointed));
    if (blamed) light("blamed", cardsOf(blamed).slice(0, 1));
    if (aimed) light("target", [table.landing(aimed)]);
  }

  private find(move: Move): TableMove | undefined {
    return this.table.view ? listedMove(this.table.view, move) : undefined;
  }
}
