import { groundOf } from "../art/backs";
import { backSvg, faceSvg, installArt, type Look, slimFaceSvg } from "../art/cards";
import { PAPER } from "../art/draw";
import { shrunk } from "../art/indices";
import type { Card } from "../engine/types";

let backs: CSSStyleSheet | undefined;

/** One rule for all backs. In a variable, its long address would be parsed again for each. */
function styleBacks(style: string): void {
  if (!backs) {
    backs = new CSSStyleSheet();
    document.adoptedStyleSheets.push(backs);
  }
  backs.replaceSync(`.side.back { ${style} }`);
}

function backImage(look: Look): string {
  const svg = backSvg(look).replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"');
  return `background-image: url('data:image/svg+xml,${svg.replaceAll("#", "%23")}')`;
}

/** The drawings of the cards in one look and size. */
export class Deck {
  private readonly look: Look;
  private readonly width: number;
  /** While the deck is hurried: what would finish each court that it has drawn. */
  private unfinished: (() => void)[] | null;

  /** A `hurried` deck leaves the courts' figures and the backs' pattern to `finish`. */
  constructor(look: Look, width: number, hurried = false) {
    this.look = look;
    this.width = width;
    this.unfinished = [];
    if (hurried) styleBacks(`background: ${groundOf(look.back)}; border: 2px solid ${PAPER}`);
    else this.finish();
  }

  /** A card's face, or the back for null. */
  side(card: Card | null, width = this.width, indexSize = 1): HTMLElement {
    const side = document.createElement("div");
    side.className = !card ? "side back" : width < this.width ? "side slim" : "side";
    if (!card) return side;
    const draw = () => {
      side.innerHTML = this.drawing(card, width, indexSize);
    };
    draw();
    if (/^[JQK]/.test(card)) this.unfinished?.push(draw);
    return side;
  }

  finish(): void {
    const { unfinished } = this;
    this.unfinished = null;
    installArt();
    styleBacks(backImage(this.look));
    for (const draw of unfinished ?? []) draw();
  }

  private drawing(card: Card, width: number, indexSize: number): string {
    if (width !== this.width) return slimFaceSvg(card, this.look, (100 * width) / this.width);
    const look = { ...this.look, print: shrunk(this.look.print, indexSize) };
    return faceSvg(card, look, { figure: !this.unfinished });
  }
}
