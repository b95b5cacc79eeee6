import type { Card } from "../engine/types";
import type { Deck } from "./deck";
import type { Place } from "./layout";
import { glideTime, translate } from "./motion";
import { indexOf } from "./spots";

/** Added to a card's height in the stack while it is in the air. */
const FLYING = 10_000;
const HELD = 20_000;
const FLAT = { transform: "scaleX(1)" };
const EDGE_ON = { transform: "scaleX(0)" };
const LOOKS = ["x", "y", "z", "width", "card", "buried", "unseen", "shaded", "runsTo"] as const;

/** One card's element. Face down, it does not know which card it is. */
export class Piece {
  readonly element = document.createElement("div");
  place: Place;
  private readonly deck: Deck;
  private landing = 0;
  private held = false;
  /** As it is drawn now. A card on its way to a row turns slim only as it lands. */
  private width: number;

  constructor(place: Place, deck: Deck) {
    this.place = place;
    this.deck = deck;
    this.width = place.width;
    this.element.className = "card";
    Object.assign(this.element.style, { width: `${place.width}px`, height: `${place.height}px` });
    this.turn(place.card, false);
    this.draw();
  }

  moveTo(place: Place, animated: boolean): void {
    const was = this.place;
    if (was === place) return;
    this.place = place;
    // A card is not drawn until it is about to come to light.
    if (was.card !== place.card) this.turn(place.card, animated && !place.buried);
    else if (!place.unseen && (!this.element.firstChild || was.indexSize !== place.indexSize)) {
      this.turn(place.card, false);
    }
    const travels = was.pile !== place.pile;
    if (animated && travels && this.element.firstChild) this.fly();
    if (!this.held && LOOKS.some((key) => was[key] !== place[key])) this.draw();
  }

  /** Follows the pointer, this far from its place. */
  hold(dx: number, dy: number): void {
    const { style, classList } = this.element;
    if (!this.held) {
      this.held = true;
      classList.add("held");
      style.zIndex = `${HELD + this.place.z}`;
    }
    style.transform = translate(this.place.x + dx, this.place.y + dy);
  }

  /** Glides to its place, which a move may be about to change. */
  release(): void {
    this.held = false;
    this.element.classList.remove("held");
    this.fly();
    this.draw();
  }

  private fly(): void {
    clearTimeout(this.landing);
    this.landing = window.setTimeout(() => {
      this.landing = 0;
      if (!this.held) this.draw();
    }, glideTime());
  }

  draw(): void {
    const { x, y, z, width, card, buried, shaded, runsTo, pile } = this.place;
    if (width > this.width || (width < this.width && !this.landing)) {
      this.width = width;
      this.element.style.width = `${width}px`;
      this.turn(card, false);
    }
    const { style, classList } = this.element;
    style.transform = translate(x, y);
    style.zIndex = `${1 + z + (this.landing ? FLYING : 0)}`;
    classList.toggle("ready", !!this.element.firstChild && (!!card || pile === "stock"));
    classList.toggle("buried", buried);
    classList.toggle("shaded", shaded);
    if (runsTo) this.element.dataset.run = `–${indexOf(runsTo.charAt(0))}`;
    else delete this.element.dataset.run;
    classList.toggle("undrawn", !this.element.firstChild);
  }

  private backToTurn(): Element {
    return this.element.lastElementChild ?? this.deck.side(null);
  }

  private turn(card: Card | null, animated: boolean): void {
    const { element } = this;
    // Only a back is seen turning away: a face must leave the page as soon as it is hidden.
    const back = animated && !element.dataset.card && this.backToTurn();
    if (card) element.dataset.card = card;
    else delete element.dataset.card;
    element.replaceChildren(...(back ? [back] : []));
    if (this.place.unseen) return;
    if (!animated) {
      element.append(this.deck.side(card, this.width, this.place.indexSize));
      return;
    }
    const half = glideTime() * 0.45;
    const away = back ? back.animate([FLAT, EDGE_ON], { duration: half, fill: "forwards" }) : null;
    const show = () => {
      if (back && back.parentNode !== element) return; // it has been turned again since
      const shown = this.deck.side(card, this.width, this.place.indexSize);
      element.replaceChildren(shown);
      shown.animate([EDGE_ON, FLAT], { duration: half, easing: "ease-out" });
    };
    // The face is drawn only when it is needed, which keeps it out of the first frame.
    if (away) away.onfinish = away.oncancel = show;
    else show();
  }
}
