import type { View } from "../engine/types";
import { text } from "../text/en";
import type { Pile, Spot } from "./layout";
import { snap } from "./motion";

/** The marks on the felt where piles go. */
export class Spots {
  private readonly root: HTMLElement;
  private readonly drawn = new Map<Pile, { element: HTMLElement; shape: string }>();

  constructor(root: HTMLElement) {
    this.root = root;
  }

  get(pile: Pile): HTMLElement | undefined {
    return this.drawn.get(pile)?.element;
  }

  /** Marks the felt while the engine loads. These spots take no input, so they have no names. */
  sketch(spots: Spot[]): void {
    for (const spot of spots) this.draw(spot);
    for (const { element } of this.drawn.values()) delete element.dataset.pile;
  }

  show(spots: Spot[], view: View): void {
    for (const [pile, { element }] of this.drawn) {
      if (spots.some((spot) => spot.pile === pile)) continue;
      element.remove();
      this.drawn.delete(pile);
    }
    for (const spot of spots) this.draw(spot);
    const stock = this.get("stock");
    stock?.classList.toggle("redeal", view.stock === 0 && view.waste.length > 0);
    stock?.firstElementChild?.replaceChildren(view.stock ? `${view.stock}` : "");
  }

  private draw(spot: Spot): void {
    const shape = JSON.stringify(spot);
    const known = this.drawn.get(spot.pile);
    if (known?.shape === shape && known.element.dataset.pile) return;
    const element = known?.element ?? this.root.appendChild(document.createElement("div"));
    this.drawn.set(spot.pile, { element, shape });
    element.dataset.pile = spot.pile;
    element.className = `spot ${spot.kind}`;
    Object.assign(element.style, {
      left: `${snap(spot.x)}px`,
      top: `${snap(spot.y)}px`,
      width: `${spot.width}px`,
      height: `${spot.height}px`,
    });
    if (spot.ranks) element.style.setProperty("--step", `${spot.ranks.step}px`);
    element.replaceChildren(...marks(spot));
  }
}

function marks({ kind, ranks }: Spot): HTMLElement[] {
  if (kind === "stock") return [mark("count", "")];
  if (kind === "foundation") return [mark("letter", text.rankIndex("A"))];
  if (kind === "column") return [mark("letter", text.rankIndex("K"))];
  return [...(ranks?.names ?? "")].map((rank) =>
    mark(rank === ranks?.start ? "rank start" : "rank", text.rankIndex(rank)),
  );
}

/** Drawn by the style sheet, since it is a marking on the felt and not the pile's content. */
function mark(className: string, label: string): HTMLElement {
  const element = document.createElement("span");
  element.className = className;
  element.dataset.mark = label;
  element.setAttribute("aria-hidden", "true");
  return element;
}
