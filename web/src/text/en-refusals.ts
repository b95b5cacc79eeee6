/** Why a tap or a drop does nothing. Part of the catalogue in en.ts. */
import type { TableRefusal } from "../engine/view";
import { aRank, cardName, count, suitName } from "./en-cards";

type Values<Code> = TableRefusal & { code: Code };

const REFUSALS: { [Code in TableRefusal["code"]]: (why: Values<Code>) => string } = {
  won: () => "The game is already won.",
  no_card: () => "There is no card there.",
  face_down: () => "That card is face down. Move the cards on it first.",
  stock_empty: () => "The stock is empty.",
  column_empty: () => "Every column needs a card before the next deal.",
  no_passes_left: ({ passes }) =>
    passes === 1
      ? "This game has only one pass through the stock."
      : `All ${passes} passes through the stock are used.`,
  covered: ({ card, by }) => `The ${cardName(card)} is under the ${cardName(by)}.`,
  does_not_fit: ({ card, on }) => `The ${cardName(card)} does not go on the ${cardName(on)}.`,
  needs_base_rank: ({ card, rank }) =>
    `The ${suitName(card)} need ${aRank(rank)} to start their row.`,
  needs_rank_above: ({ card, rank }) =>
    `The ${cardName(card)} needs ${aRank(rank)} in the row above.`,
  too_long: (why) =>
    `That is ${why.count} cards. With ${count(why.cells, "free cell")} and ${count(why.columns, "spare column")}, only ${why.most} can move at once.`,
  no_place: ({ card }) => `The ${cardName(card)} has no place to go.`,
  drag_only: ({ card }) => `To move the ${cardName(card)}, drag it or pick it up.`,
  not_a_place: ({ card }) => `The ${cardName(card)} cannot be put there.`,
  on_foundation: ({ card }) => `The ${cardName(card)} stays on its foundation.`,
  not_next: ({ card }) => `The ${cardName(card)} is not next for its foundation.`,
  needs_king: () => "Only a king can go in an empty column.",
  already_there: ({ card }) => `The ${cardName(card)} is already there.`,
  not_a_sequence: ({ card }) =>
    `The cards on the ${cardName(card)} do not go down in alternating colours.`,
  not_one_suit: ({ card }) => `The cards on the ${cardName(card)} do not go down in its suit.`,
  cell_taken: () => "That cell is taken.",
  one_card_to_a_cell: () => "A cell holds only one card.",
  cell_to_cell: ({ card }) => `The ${cardName(card)} is already in a cell.`,
};

export const refusal = (why: TableRefusal): string =>
  (REFUSALS[why.code] as (why: TableRefusal) => string)(why);
