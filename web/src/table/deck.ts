import { backSvg, faceSvg, type Look } from "../art/cards";
import type { Card } from "../engine/types";

/** The drawings of the cards in one look and size. Each is parsed once. */
export class Deck {
  readonly look: Look;
  readonly width: number;
  readonly height: number;
  private readonly sides = new Map<Card | null, Element>();

  constructor(look: Look, width: number, height: number) {
    this.look = look;
    this.width = width;
    this.height = height;
  }

  /** A card's face, or the back for null. */
  side(card: Card | null): HTMLElement {
    let drawn = this.sides.get(card);
    if (!drawn) {
      drawn = document.createElement("div");
      drawn.className = "side";
      drawn.innerHTML = card ? faceSvg(card, this.look) : backSvg(this.look);
      this.sides.set(card, drawn);
    }
    return drawn.cloneNode(true) as HTMLElement;
  }
}
