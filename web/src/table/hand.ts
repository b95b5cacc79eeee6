import { type Card, DRAW, type Move } from "../engine/types";
import type { Pile } from "./layout";
import type { Table } from "./table";

/** What becomes of the player's attempts. */
export interface Outcomes {
  play(move: Move): void;
  /** A card that cannot go, or not where it was put. */
  refuse(card: Card): void;
  picked(card: Card, places: Pile[]): void;
}

/** Any foundation stands for the right one. */
export const moveTo = (card: Card, pile: Pile): Move =>
  `${card}-${pile.startsWith("F") ? "F" : pile}`;

/** Plays cards without dragging: at one stroke, or by picking up and putting down. */
export class Hand {
  readonly outcomes: Outcomes;
  /** The card that is picked up. */
  card: Card | null = null;
  private readonly table: Table;

  constructor(table: Table, outcomes: Outcomes) {
    this.table = table;
    this.outcomes = outcomes;
    table.onChange(() => {
      this.card = null;
    });
  }

  /** Acts on a pile, or on a card in it. True if that made a move. */
  touch(pile: Pile, card: Card | null, pickUp: boolean): boolean {
    const { view, playable } = this.table;
    if (!view || !playable) return false;
    if (pile === "stock") return this.tryMove(DRAW);
    const held = this.card;
    if (held) {
      if (this.tryMove(moveTo(held, pile))) return true;
      this.putBack();
      if (card === held) return false;
      // Another card that can move is a change of mind, not a wrong place.
      if (card && this.placesFor(card).length) this.pickUp(card);
      else this.outcomes.refuse(held);
    } else if (card && pickUp && this.placesFor(card).length) this.pickUp(card);
    else if (card) {
      if (this.tryMove(view.taps[card])) return true;
      this.outcomes.refuse(card);
    }
    return false;
  }

  putBack(): void {
    if (this.card) this.table.lights.clear();
    this.card = null;
  }

  private pickUp(card: Card): void {
    const places = this.placesFor(card);
    this.card = card;
    this.table.lights.picked(card, places);
    this.outcomes.picked(card, places);
  }

  private placesFor(card: Card): Pile[] {
    const moves = this.table.view?.legal.filter((move) => move.startsWith(`${card}-`)) ?? [];
    return moves.map((move) => this.table.destination(move));
  }

  private tryMove(move: Move | undefined): boolean {
    if (!move || !this.table.view?.legal.includes(move)) return false;
    this.outcomes.play(move);
    return true;
  }
}
