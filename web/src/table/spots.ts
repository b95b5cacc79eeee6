import type { Card } from "../engine/types";
import type { PileId, TablePile } from "../engine/view";
import type { Spot } from "./layout";
import { snap } from "./motion";

type Mark = [className: string, label: string];

/** In pixels: a narrower stock has no room for words. */
const WORDY = 72;
/** The same, for the one word that says what it does to the table. */
const NAMED = 50;

/** The selector after each asks for the plain glyph, and not the emoji. */
export const SUITS: Record<string, string> = {
  S: "♠\ufe0e",
  H: "♥\ufe0e",
  C: "♣\ufe0e",
  D: "♦\ufe0e",
};
const COVER: Mark = ["cover", ""];

export const indexOf = (rank: string) => (rank === "T" ? "10" : rank);

/** The marks on the felt where piles go. */
export class Spots {
  /** Until the words have arrived, the stock says nothing. */
  stockLeft = (_stock: TablePile, _terse: boolean): string => "";
  private readonly root: HTMLElement;
  private readonly drawn = new Map<PileId, { element: HTMLElement; box: string; marks: string }>();

  constructor(root: HTMLElement) {
    this.root = root;
  }

  get(pile: PileId): HTMLElement | undefined {
    return this.drawn.get(pile)?.element;
  }

  /** Spots that are not `named` only mark the felt, and take no input. */
  show(spots: Spot[], named = true): void {
    for (const [id, { element }] of this.drawn) {
      if (spots.some(({ pile }) => pile.id === id)) continue;
      element.remove();
      this.drawn.delete(id);
    }
    for (const spot of spots) this.draw(spot, named);
  }

  private draw({ pile, x, y, width, height, gone, lists }: Spot, named: boolean): void {
    const known = this.drawn.get(pile.id);
    const element = known?.element ?? this.root.appendChild(document.createElement("div"));
    const marks = marksOf(pile, lists, (stock) =>
      this.stockLeft(stock, width < (stock.gathers ? NAMED : WORDY)),
    );
    const looks = [
      pile.kind,
      pile.turnsBack && "redeal",
      pile.gathers && "gathers",
      gone && "gone",
    ];
    const box = `${[named, looks, x, y, width, height]}`;
    this.drawn.set(pile.id, { element, box, marks: `${marks}` });
    if (known?.box !== box) {
      if (named) element.dataset.pile = pile.id;
      element.className = ["spot", ...looks].filter(Boolean).join(" ");
      Object.assign(element.style, {
        left: `${snap(x)}px`,
        top: `${snap(y)}px`,
        width: `${width}px`,
        height: `${height}px`,
      });
    }
    if (known?.marks !== `${marks}`) write(element, marks);
  }
}

function marksOf(pile: TablePile, lists: boolean, stockLeft: (stock: TablePile) => string): Mark[] {
  const { kind, cards, mark, ranks, takes, wants, coming } = pile;
  if (kind === "stock") {
    const left = stockLeft(pile);
    const count: Mark = [
      "count",
      `${pile.gathers && pile.redealsLeft !== undefined ? pile.redealsLeft : cards.length || ""}`,
    ];
    return left ? [count, COVER, ["left", left]] : [count, COVER];
  }
  // A stacked reserve would look like one card, and so would a pile that lies all face down.
  if (pile.id === "R" || (kind === "column" && cards.at(-1)?.face === null))
    return [["count", `${cards.length || ""}`]];
  if (pile.inOrder) return [["kept", ""]];
  if (wants && !mark) return [wants[0] ? ["wants", nameOf(wants[0])] : ["wants dead", "×"]];
  if (coming !== undefined) return stepMarks(pile, lists, [...coming].map(indexOf));
  if (!ranks) return mark ? [["letter", indexOf(mark)]] : [];
  return [...ranks].map((rank) => [takes?.includes(rank) ? "rank takes" : "rank", indexOf(rank)]);
}

const nameOf = (card: Card) => `${indexOf(card.charAt(0))} ${SUITS[card.charAt(1)]}`;

/** A foundation of one rank shows that rank. Any other shows its step, and what it takes next. */
function stepMarks(
  { step = 0, mark }: TablePile,
  lists: boolean,
  [next, ...later]: string[],
): Mark[] {
  if (!step) return [["letter high", indexOf(`${mark}`)]];
  if (!next) return [];
  if (!lists) return [["next", (step < 0 ? "↓" : "↑") + next]];
  const marks: Mark[] = [
    ["step", `+${step}`],
    ["next", next],
  ];
  return later.length ? [...marks, ["later", later.join(" ")]] : marks;
}

/** The style sheet draws the markings, so that a spot's only text is its count of cards. */
function write(spot: HTMLElement, marks: Mark[]): void {
  if (spot.childElementCount !== marks.length) {
    spot.replaceChildren(...marks.map(() => document.createElement("span")));
  }
  marks.forEach(([className, label], index) => {
    const element = spot.children[index] as HTMLElement;
    element.className = className;
    element.dataset.mark = className === "count" ? "" : label;
    // The longest word must fit across the card.
    const letters = Math.max(...label.split(" ").map(({ length }) => length));
    if (className === "left") element.style.setProperty("--letters", `${letters}`);
    element.textContent = className === "count" ? label : "";
  });
}
