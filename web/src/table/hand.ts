import { dropMove, type PileId, pileOf, type TableMove, tapMove } from "../engine/view";
import type { Table } from "./table";

/** What becomes of the player's attempts. */
export interface Outcomes {
  play(move: TableMove): void;
  /** A pile's top cards cannot be tapped, or cannot go where they were put. */
  refuse(from: PileId, count: number, to?: PileId): void;
  /** Cards were picked up, and have these moves. */
  picked(moves: TableMove[]): void;
}

type Surface = Pick<Table, "view" | "playable" | "lights" | "catchUp" | "onChange">;

/**
 * Plays cards without dragging: at one stroke, or by picking up and putting down. A card is named
 * by its pile and its `count` from the top, 0 for no card. Each method is true if it made a move.
 */
export class Hand {
  readonly outcomes: Outcomes;
  /** The cards that are picked up. */
  held: { from: PileId; count: number } | null = null;
  private readonly table: Surface;

  constructor(table: Surface, outcomes: Outcomes) {
    this.table = table;
    this.outcomes = outcomes;
    table.onChange(() => this.putBack());
  }

  /** A tap. With `twice`, the first picks a card up and the second puts it down. */
  tap(pile: PileId, count: number, twice = false): boolean {
    const view = this.view();
    if (!view) return false;
    const { held } = this;
    const isStock = pileOf(view, pile)?.kind === "stock";
    if (held && !isStock) {
      const same = held.from === pile && held.count === count;
      const fits = dropMove(view, held.from, held.count, pile);
      // Another card that can move is a change of mind, not a wrong place.
      if (!same && !fits && this.movesOf(pile, count).length) return this.pickUp(pile, count);
      const moved = this.putDown(pile);
      this.putBack();
      return moved;
    }
    this.putBack();
    if (!count && !isStock) return false;
    const lit = this.table.lights.hinted;
    if (lit?.from === pile && count <= lit.count) return this.attempt(lit, pile, count);
    if (twice && !isStock) return this.pickUp(pile, count);
    return this.attempt(tapMove(view, pile, count), pile, count);
  }

  pickUp(from: PileId, count: number): boolean {
    const moves = this.movesOf(from, count);
    if (!count || !moves.length) return this.tap(from, count);
    this.held = { from, count };
    this.table.lights.picked(moves);
    this.outcomes.picked(moves);
    return false;
  }

  /** Cards that are refused stay in the hand. */
  putDown(to: PileId): boolean {
    const view = this.view();
    if (!view || !this.held) return false;
    const { from, count } = this.held;
    if (to !== from) return this.attempt(dropMove(view, from, count, to), from, count, to);
    this.putBack();
    return false;
  }

  putBack(): void {
    if (this.held) this.table.lights.clear();
    this.held = null;
  }

  private view() {
    this.table.catchUp();
    return this.table.playable ? this.table.view : null;
  }

  private movesOf(from: PileId, count: number): TableMove[] {
    return this.view()?.moves.filter((move) => move.from === from && move.count === count) ?? [];
  }

  private attempt(move: TableMove | undefined, from: PileId, count: number, to?: PileId): boolean {
    if (move) this.outcomes.play(move);
    else this.outcomes.refuse(from, count, to);
    return !!move;
  }
}
