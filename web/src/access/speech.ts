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

function phrase(view: TableView, move: Pick<TableMove, "from" | "to" | "card" | "pairGoes">) {
  const { from, to, card, pairGoes } = move;
  if (!card) return words.stockMove(pileIn(view, from));
  if (pairGoes) return words.pairMove(card, facesOf(pileIn(view, to)).at(-1) ?? card);
  const faces = view.piles.flatMap(facesOf);
  // Where faces repeat, the card alone does not say which is meant.
  const source = new Set(faces).size < faces.length ? pileIn(view, from) : null;
  return words.cardMove(card, source, pileIn(view, to));
}

/** Each legal move once, though the view lists a pair from both its cards. */
export const offersOf = (view: TableView): TableMove[] =>
  view.moves.filter((move) => listedMove(view, move.text) === move);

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
  const faces = facesOf(pile).reverse();
  if (pile.kind === "stock") return words.stock(pile, faces[0]);
  if (pile.ranks) return words.row(pile, facesOf(pile));
  if (pile.kind === "place" && faces[0] && !pile.cards.at(-1)?.movable) {
    return words.coveredPlace(pile, faces[0]);
  }
  const shown = fanned ? faces : faces.slice(0, shows);
  return words.holding(pile, shown, pile.cards.length - faces.length) + words.awaiting(pile);
}

export const describeTable = ({ spots }: Layout): string[] =>
  spots.filter(({ gone }) => !gone).map(describePile);

function sentences({ kind, transfers, uncovered }: MoveDescription, after: TableView): string[] {
  const [first, second] = transfers;
  const stock = pileOf(after, "stock");
  if (stock?.gathers === kind) {
    // A whole new table is too much to say. The cards that come to light are not.
    const dealt = kind === "close" ? transfers.filter(({ from }) => from === stock.id) : [];
    return words.gathered(
      stock,
      dealt.flatMap(({ cards }) => cards),
    );
  }
  if (!first) return [];
  const lines: string[] = [];
  let own = 1; // how many of the transfers are the move itself
  if (kind === "redeal") lines.push(words.redealt(pileIn(after, first.to)));
  else if (kind === "pair") {
    own = 2;
    lines.push(words.moved(words.pairMove(`${first.cards[0]}`, `${second?.cards[0]}`)));
  } else if (kind === "draw" && pileIn(after, first.to).kind === "column") {
    const dealt = transfers.filter(({ from }) => from === first.from);
    own = dealt.length;
    lines.push(words.dealtRow(dealt.flatMap(({ cards }) => cards)));
  } else if (kind === "draw") {
    lines.push(words.drew(first.cards.toReversed(), pileIn(after, first.from).cards.length));
  } else {
    const card = first.cards.at(pileIn(after, first.from).kind === "place" ? -1 : 0) ?? null;
    lines.push(words.moved(phrase(after, { ...first, card })));
  }
  const setOff = transfers.slice(own);
  for (const { to, cards } of setOff) {
    const pile = pileIn(after, to);
    if (!cards[0] || pile.kind === "place") continue; // a line that closes up
    if (pile.kind === "waste") lines.push(words.uncovered(pile, cards[0]));
    else
      lines.push(pile.kind === "column" ? words.filled(pile, cards[0]) : words.completed(cards[0]));
  }
  for (const { pile: id, card } of uncovered) {
    const pile = pileIn(after, id);
    if (setOff.some(({ to }) => to === id)) continue;
    if (pile.wants) lines.push(words.holding(pile, [], 0) + words.awaiting(pile) + words.stop);
    else if (card)
      lines.push(pile.kind === "place" ? words.freed(card) : words.uncovered(pile, card));
    else if (!["cell", "place"].includes(pile.kind) && !pile.cards.length)
      lines.push(words.emptied(pile));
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
