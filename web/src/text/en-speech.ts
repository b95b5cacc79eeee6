/** What screen readers say, and the list of keys. Part of the catalogue in en.ts. */
import { type Card, DRAW, type GameName, type Move, RANK_ORDER } from "../engine/types";
import { cardName, count, move, rankName, suitName } from "./en-cards";

const capital = (line: string) => line.charAt(0).toUpperCase() + line.slice(1);
/** Cards from the top of a pile down. */
const stack = (cards: Card[]) => cards.map(cardName).join(", on ");

export const speech = {
  table: "Table",
  howTo: "Arrows move, Enter plays a card, Space picks one up. Question mark lists the keys.",
  inWords: "The table and its moves, in words",

  pile(game: GameName, pile: string): string {
    if (pile === "stock" || pile === "waste") return capital(pile);
    const klondike = game === "klondike";
    if (pile.startsWith("F")) return `${klondike ? "Foundation" : "Row"} ${pile.slice(1)}`;
    return `${klondike ? "Column" : "Reserve"} ${pile}`;
  },
  stock: (cards: number, redeal: boolean) =>
    `Stock: ${cards ? count(cards, "card") : `empty${redeal ? ", turn the waste back" : ""}`}`,
  holding: (pile: string, topFirst: Card[], faceDown: number) =>
    `${pile}: ${stack(topFirst) || "empty"}${faceDown ? `, on ${faceDown} face down` : ""}`,
  row(pile: string, cards: Card[], base: Card): string {
    if (!cards[0]) return `${pile}: empty, starts with any ${rankName(base.charAt(0))}`;
    const ranks = [...RANK_ORDER].filter((rank) => cards.some((card) => card.startsWith(rank)));
    return `${pile}, ${suitName(cards[0])}: ${ranks.map(rankName).join(", ")}`;
  },
  covered: (card: Card, pile: string, under: number) =>
    `${capital(cardName(card))}, under ${count(under, "card")} in ${pile.toLowerCase()}`,

  dealt: (variant: string, made: number) => `${variant}. ${made ? `Move ${made}.` : "New deal."}`,
  moved: (made: Move) => `${capital(move(made))}.`,
  drew: (topFirst: Card[], left: number) => `Drew ${stack(topFirst)}. ${left} left.`,
  redealt: (cards: number) => `Turned the waste back: ${count(cards, "card")}.`,
  uncovered: (pile: string, card: Card) => `${pile} now shows ${cardName(card)}.`,
  emptied: (pile: string) => `${pile} is empty.`,
  undid: (undone: Move) => `Took back ${move(undone)}.`,
  finishing: "The rest go to the foundations.",
  refused: (card: Card) => `The ${cardName(card)} cannot go.`,
  picked: (card: Card, places: string[]) =>
    `Picked up ${cardName(card)}. It can go to ${places.join(" or ").toLowerCase()}.`,
  putBack: "Put back.",
  hint: (hinted: Move) => `Try ${move(hinted)}.`,
  legalMoves: (moves: number) => count(moves, "legal move"),
  offer: (legal: Move) => (legal === DRAW ? "Turn the stock" : capital(move(legal))),
};

export const keys = {
  title: "Keys",
  list: [
    ["Arrows", "Move between piles and cards"],
    ["Enter", "Play the card, or turn the stock"],
    ["Space", "Pick a card up, or put it down"],
    ["1 to 7", "Go to a column or reserve, and put the card down there"],
    ["F", "Go to the foundations, and put the card down there"],
    ["W", "Go to the waste"],
    ["Escape", "Put the card back"],
    ["D", "Draw from the stock"],
    ["U or Ctrl+Z", "Undo"],
    ["R or Ctrl+Y", "Redo"],
    ["H", "Hint"],
    ["N", "New game"],
    ["T", "Read the table aloud, with a screen reader"],
    ["M", "Read the legal moves aloud"],
    ["?", "Show these keys"],
  ] as [keys: string, does: string][],
};
