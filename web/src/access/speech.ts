/** What a screen reader says. It is all made from the view, so nothing hidden can be spoken. */
import type { Move } from "../engine/types";
import {
  listedMove,
  type MoveDescription,
  type PileId,
  pileOf,
  type TableMove,
  type TablePile,
  type TableView,
} from "../engine/view";
import type { Layout, Spot } from "../table/layout";
import { text } from "../text/text";

const words = text.speech;

/** Says a line aloud. A new node each time, so that the same words are said again. */
export function announce(line: string): void {
  const said = document.createElement("p");
  said.textContent = line;
  document.getElementById("announcer")?.replaceChildren(said);
}

const pileIn = (view: TableView, id: PileId | null) => pileOf(view, id) as TablePile;
const facesOf = ({ cards }: TablePile) => cards.flatMap(({ face }) => face ?? []);

export const pileName = (view: TableView, id: PileId | null): string =>
  words.pile(pileIn(view, id));

function phrase(view: TableView, { from, to, card }: Pick<TableMove, "from" | "to" | "card">) {
  if (!card) return words.stockMove(pileIn(view, from));
  const faces = view.piles.flatMap(facesOf);
  // Where faces repeat, the card alone does not say which is meant.
  const source = new Set(faces).size < faces.length ? pileIn(view, from) : null;
  return words.cardMove(card, source, pileIn(view, to));
}

/** A move in words, for inside a sentence. `view` is the table before it. */
export function moveWords(view: TableView, move: Move): string {
  const listed = listedMove(view, move);
  return listed ? phrase(view, listed) : move;
}

/** A legal move, as a choice in a list. */
export const offerWords = (view: TableView, move: TableMove): string =>
  move.card ? words.offer(phrase(view, move)) : words.offerStock(pileIn(view, move.from));

/** A pile's name and what it holds. */
export function describePile({ pile, fanned, shows }: Spot): string {
  if (pile.kind === "stock") return words.stock(pile);
  if (pile.ranks) return words.row(pile, facesOf(pile));
  const faces = facesOf(pile).reverse();
  return words.holding(
    pile,
    fanned ? faces : faces.slice(0, shows),
    pile.cards.length - faces.length,
  );
}

export const describeTable = ({ spots }: Layout): string[] => spots.map(describePile);

function sentences({ kind, transfers, uncovered }: MoveDescription, after: TableView): string[] {
  const [first, ...rest] = transfers;
  if (!first) return [];
  if (kind === "redeal") return [words.redealt(pileIn(after, first.to))];
  const lines: string[] = [];
  const toColumns = kind === "draw" && pileIn(after, first.to).kind !== "waste";
  if (toColumns) {
    const dealt = transfers.filter(({ from }) => from === first.from).flatMap(({ cards }) => cards);
    lines.push(words.dealtRow(dealt));
  } else if (kind === "draw") {
    lines.push(words.drew(first.cards.toReversed(), pileIn(after, first.from).cards.length));
  } else lines.push(words.moved(phrase(after, { ...first, card: first.cards[0] ?? null })));
  for (const { from, cards } of rest) {
    if (cards[0] && !(toColumns && from === first.from)) lines.push(words.completed(cards[0]));
  }
  for (const { pile: id, card } of uncovered) {
    const pile = pileIn(after, id);
    if (card) lines.push(words.uncovered(pile, card));
    else if (pile.kind !== "cell") lines.push(words.emptied(pile));
  }
  return lines;
}

/** A move and those that followed by themselves. Of each pile, only its last news is told. */
export function describeTurn(moves: MoveDescription[], after: TableView): string {
  const told = moves.map((move, index) => {
    const later = moves.slice(index + 1).flatMap(({ uncovered }) => uncovered);
    const uncovered = move.uncovered.filter(
      ({ pile }) => !later.some((each) => each.pile === pile),
    );
    return { ...move, uncovered };
  });
  return told.flatMap((move) => sentences(move, after)).join(" ");
}
