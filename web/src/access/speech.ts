/** What a screen reader says. It is all made from the view, so nothing hidden can be spoken. */
import { type Card, DRAW, type GameName, type Move, type View } from "../engine/types";
import { foundationPile, numberedPile, type Pile } from "../table/layout";
import { text } from "../text/en";

const words = text.speech;

/** What has just happened to the position. */
export type Change =
  | { kind: "move" | "undo" | "redo"; move: Move }
  | { kind: "jump" }
  | { kind: "finish"; from: number };

/** Says a line aloud. A new node each time, so that the same words are said again. */
export function announce(line: string): void {
  const said = document.createElement("p");
  said.textContent = line;
  document.getElementById("announcer")?.replaceChildren(said);
}

const faceUp = (cards: (Card | null)[]) => cards.filter((card) => card !== null);

/** What a pile holds, after its name. */
export function describePile(view: View, game: GameName, draw: number, pile: Pile): string {
  const name = words.pile(game, pile);
  if (pile === "stock") return words.stock(view.stock, view.waste.length > 0);
  if (pile === "waste") return words.holding(name, view.waste.slice(-draw).reverse(), 0);
  if (pile.startsWith("F")) {
    const cards = view.foundations[Number(pile.slice(1)) - 1] ?? [];
    if (game === "klondike") return words.holding(name, cards.slice(-1), 0);
    return words.row(name, cards, view.foundations[0]?.[0] ?? "");
  }
  const cards = view.piles[Number(pile) - 1] ?? [];
  return words.holding(name, faceUp(cards).reverse(), cards.length - faceUp(cards).length);
}

export function describeTable(view: View, game: GameName, draw: number): string[] {
  const piles = [
    ...["stock", "waste"],
    ...view.foundations.map((_, slot) => foundationPile(slot)),
    ...view.piles.map((_, index) => numberedPile(index)),
  ];
  return piles.map((pile) => describePile(view, game, draw, pile));
}

function describeMove(move: Move, before: View, after: View, game: GameName): string[] {
  if (move === DRAW) {
    const drawn = after.waste.slice(before.waste.length).reverse();
    return [drawn.length ? words.drew(drawn, after.stock) : words.redealt(after.stock)];
  }
  const lines = [words.moved(move)];
  after.piles.forEach((cards, index) => {
    if (cards.length >= (before.piles[index]?.length ?? 0)) return;
    const top = cards.at(-1);
    const pile = words.pile(game, numberedPile(index));
    lines.push(top ? words.uncovered(pile, top) : words.emptied(pile));
  });
  if (after.waste.length < before.waste.length) {
    const [top, pile] = [after.waste.at(-1), words.pile(game, "waste")];
    lines.push(top ? words.uncovered(pile, top) : words.emptied(pile));
  }
  return lines;
}

export function describeChange(change: Change, before: View, after: View, game: GameName): string {
  switch (change.kind) {
    case "move":
      return describeMove(change.move, before, after, game).join(" ");
    case "redo":
      return after.won ? words.finishing : describeMove(change.move, before, after, game).join(" ");
    case "undo":
      return words.undid(change.move);
    case "finish":
      return words.finishing;
    case "jump":
      return ""; // its notice says why
  }
}
