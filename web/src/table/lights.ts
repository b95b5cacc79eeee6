import { type Card, DRAW, type Move } from "../engine/types";
import type { Pile } from "./layout";
import type { Table } from "./table";

/** Rings around cards and places. They last until the view changes. */
export class Lights {
  private readonly table: Table;
  private lit: [HTMLElement, string][] = [];

  constructor(table: Table) {
    this.table = table;
  }

  /** A move's card and its destination, or the stock. */
  hint(move: Move): void {
    this.clear();
    this.light(
      this.table.top(this.table.destination(move)),
      move === DRAW ? "hint" : "hint-target",
    );
    this.lightRun(move.slice(0, 2), "hint");
  }

  /** Adds the card, or the stock, of the move that lost the game. */
  blame(move: Move): void {
    const { table } = this;
    this.light(
      move === DRAW ? table.top("stock") : table.piece(move.slice(0, 2))?.element,
      "blamed",
    );
  }

  picked(card: Card, places: Pile[]): void {
    this.clear();
    this.lightRun(card, "picked");
    for (const pile of places) this.light(this.table.top(pile), "hint-target");
  }

  /** Where a dragged card would land, if anywhere. */
  target(pile: Pile | null): void {
    const element = pile ? this.table.top(pile) : undefined;
    if (element && this.lit[0]?.[0] === element) return;
    this.clear();
    this.light(element, "target");
  }

  clear(): void {
    for (const [element, look] of this.lit.splice(0)) element.classList.remove(look);
  }

  private lightRun(card: Card, look: string): void {
    const piece = this.table.piece(card);
    for (const { element } of piece ? this.table.run(piece) : []) this.light(element, look);
  }

  private light(element: HTMLElement | undefined, look: string): void {
    if (!element) return;
    element.classList.add(look);
    this.lit.push([element, look]);
  }
}
