/** What screen readers say, and the list of keys. Part of the catalogue in en.ts. */
import { type Card, RANK_ORDER } from "../engine/types";
import type { PileKind, TablePile } from "../engine/view";
import { aRank, cardName, count, rankName, suitName } from "./en-cards";

const capital = (line: string) => line.charAt(0).toUpperCase() + line.slice(1);
/** Cards from the top of a pile down. */
const stack = (cards: Card[]) => cards.map(cardName).join(", on ");

const KINDS: Record<PileKind, string> = {
  stock: "stock",
  waste: "waste",
  foundation: "foundation",
  row: "row",
  column: "column",
  reserve: "reserve",
  cell: "cell",
};
const named = ({ kind, id }: TablePile) => `${KINDS[kind]} ${id.replace(/\D/g, "")}`.trim();
const pile = (which: TablePile) => capital(named(which));

/** How much of a limited stock is left, in a word or two that fit on a card. */
export function stockLeft({ cards, dealsLeft, redealsLeft }: TablePile): string {
  if (dealsLeft !== undefined) return dealsLeft ? count(dealsLeft, "deal") : "";
  if (redealsLeft === undefined) return "";
  if (!redealsLeft) return cards.length ? "last pass" : "no more";
  const passes = redealsLeft + (cards.length ? 1 : 0);
  return passes === 1 ? "1 pass" : `${passes} passes`;
}

export const speech = {
  table: "Table",
  howTo: "Arrows move, Enter plays a card, Space picks one up. Question mark lists the keys.",
  inWords: "The table and its moves, in words",

  pile,
  stock(stock: TablePile): string {
    const { cards, turnsBack, dealsLeft, redealsLeft } = stock;
    const empty = turnsBack ? "empty, turn the waste back" : "empty";
    const limited = dealsLeft || redealsLeft;
    const left = limited ? `, ${stockLeft(stock)} left` : redealsLeft === 0 ? ", last pass" : "";
    return `Stock: ${cards.length ? count(cards.length, "card") : empty}${left}`;
  },
  holding: (which: TablePile, topFirst: Card[], faceDown: number) =>
    `${pile(which)}: ${stack(topFirst) || "empty"}${faceDown ? `, on ${faceDown} face down` : ""}`,
  row(row: TablePile, cards: Card[]): string {
    if (!cards[0]) return `${pile(row)}: empty, starts with ${aRank(row.mark ?? "")}`;
    const ranks = [...RANK_ORDER].filter((rank) => cards.some((card) => card.startsWith(rank)));
    const takes = row.takes?.length ? `. Takes ${row.takes.map(rankName).join(", ")}` : "";
    return `${pile(row)}, ${suitName(cards[0])}: ${ranks.map(rankName).join(", ")}${takes}`;
  },
  covered: (card: Card, which: TablePile, under: number) =>
    `${capital(cardName(card))}, under ${count(under, "card")} in ${named(which)}`,

  cardMove(card: Card, from: TablePile | null, to: TablePile): string {
    const place = to.kind === "foundation" || to.kind === "row" ? "the foundation" : named(to);
    return `the ${cardName(card)}${from ? ` from ${named(from)}` : ""} to ${place}`;
  },
  stockMove: ({ dealsLeft }: TablePile) =>
    dealsLeft === undefined ? "turning the stock" : "dealing a row",

  dealt: (variant: string, made: number) => `${variant}. ${made ? `Move ${made}.` : "New deal."}`,
  moved: (move: string) => `${capital(move)}.`,
  drew: (topFirst: Card[], left: number) => `Drew ${stack(topFirst)}. ${left} left.`,
  dealtRow: (cards: Card[]) => `Dealt ${cards.map(cardName).join(", ")}.`,
  redealt: ({ cards }: TablePile) => `Turned the waste back: ${count(cards.length, "card")}.`,
  completed: (card: Card) => `A whole sequence of ${suitName(card)} leaves the table.`,
  uncovered: (which: TablePile, card: Card) => `${pile(which)} now shows ${cardName(card)}.`,
  emptied: (which: TablePile) => `${pile(which)} is empty.`,
  undid: (move: string) => `Took back ${move}.`,
  finishing: "The rest go to the foundations.",
  picked: (card: Card, places: string[]) =>
    `Picked up ${cardName(card)}. It can go to ${places.join(" or ").toLowerCase()}.`,
  putBack: "Put back.",
  hint: (move: string) => `Try ${move}.`,
  legalMoves: (moves: number) => count(moves, "legal move"),
  offer: capital,
  offerStock: ({ dealsLeft }: TablePile) =>
    dealsLeft === undefined ? "Turn the stock" : "Deal a row",
};

export const keys = {
  title: "Keys",
  list: [
    ["Arrows", "Move between piles and cards"],
    ["Enter", "Play the card, or turn the stock"],
    ["Space", "Pick a card up, or put it down"],
    ["1 to 9, and 0 for 10", "Go to a column or reserve, and put the card down there"],
    ["F", "Go to the next foundation, or put the card on its own"],
    ["C", "Go to the next cell, or put the card in a free one"],
    ["W", "Go to the waste"],
    ["Escape", "Put the card back"],
    ["D", "Draw or deal from the stock"],
    ["U or Ctrl+Z", "Undo"],
    ["R or Ctrl+Y", "Redo"],
    ["H", "Hint"],
    ["N", "New game"],
    ["T", "Read the table aloud, with a screen reader"],
    ["M", "Read the legal moves aloud"],
    ["?", "Show these keys"],
  ] as [keys: string, does: string][],
};
