import { type Card, type Cards, DRAW, type Move, type Variant, type View } from "../engine/types";
import { settings } from "../storage/settings";
import { Deck } from "./deck";
import { celebrate, dealOut, shake } from "./flourishes";
import { klondikeLayout } from "./klondike-layout";
import {
  contains,
  foundationPile,
  type Layout,
  type Pile,
  type Room,
  SMALL_CARD,
  type Spot,
} from "./layout";
import { Lights } from "./lights";
import { glideTime } from "./motion";
import { osmosisLayout } from "./osmosis-layout";
import { pair } from "./pairing";
import { Piece } from "./piece";
import { Spots } from "./spots";

export type Entrance = "glide" | "deal" | "still";

/** Draws a view. It knows no rule: every move it offers is looked up in the view. */
export class Table {
  readonly root: HTMLElement;
  view: View | null = null;
  layout: Layout = { cardWidth: 0, cardHeight: 0, spots: [], places: [] };
  pieces: Piece[] = [];
  /** False while the cards only show a game: a win, a finish on its way, or a review. */
  playable = false;
  readonly lights = new Lights(this);
  variant: Variant = { game: "klondike", draw: 1 };
  private readonly spots: Spots;
  private size: { width: number; height: number };
  private flourish: Animation[] = [];
  private readonly watchers: (() => void)[] = [];

  constructor(root: HTMLElement) {
    this.root = root;
    this.spots = new Spots(root);
    this.size = { width: root.clientWidth, height: root.clientHeight };
    new ResizeObserver(() => {
      const size = { width: root.clientWidth, height: root.clientHeight };
      if (size.width === this.size.width && size.height === this.size.height) return;
      this.size = size;
      this.redraw();
    }).observe(root);
  }

  /** Calls back as a new view is drawn, before any card has moved. */
  onChange(watcher: () => void): void {
    this.watchers.push(watcher);
  }

  show(view: View, variant: Variant, entrance: Entrance): void {
    this.calm();
    this.view = view;
    this.playable = !view.won;
    this.variant = variant;
    this.layout = this.arrange(view);
    for (const watcher of this.watchers) watcher();
    const { cardWidth, cardHeight, spots, places } = this.layout;
    this.root.style.setProperty("--card", `${cardWidth}px`);
    this.spots.show(spots, view);
    if (entrance === "glide" && this.pieces.length === places.length) {
      const before = this.pieces.map((piece) => piece.place);
      pair(before, places).forEach((place, index) => {
        this.pieces[index]?.moveTo(place, glideTime() > 0);
      });
    } else {
      // New elements have no earlier place to glide from.
      for (const piece of this.pieces) piece.element.remove();
      const deck = new Deck(
        { ...settings.peek(), small: cardWidth < SMALL_CARD },
        cardWidth,
        cardHeight,
      );
      this.pieces = places.map((place) => new Piece(place, deck));
      this.root.append(...this.pieces.map((piece) => piece.element));
    }
    const stock = this.spot("stock");
    if (entrance === "deal" && stock) this.flourish = dealOut(this.pieces, stock);
  }

  /** An empty table, to look at while the engine loads. */
  sketch(variant: Variant): void {
    if (this.view) return;
    this.variant = variant;
    const empty = (count: number) => Array.from({ length: count }, () => []);
    const piles = { klondike: 7, osmosis: 4, peek: 4, bridesmaids: 0 }[variant.game] ?? 0;
    const { cardWidth, spots } = this.arrange({
      stock: 0,
      waste: [],
      piles: empty(piles),
      foundations: empty(4),
    });
    this.root.style.setProperty("--card", `${cardWidth}px`);
    this.spots.sketch(spots);
  }

  redraw(): void {
    const { view, playable } = this;
    if (view) this.show(view, this.variant, "still");
    this.playable = playable;
  }

  celebrate(): void {
    for (const piece of this.pieces) piece.moveTo({ ...piece.place, buried: false }, false);
    this.flourish = celebrate(this.pieces, this.layout, this.size);
    this.root.classList.toggle("celebrating", this.flourish.length > 0);
  }

  piece(card: Card): Piece | undefined {
    return this.pieces.find((piece) => piece.place.card === card);
  }

  spot(pile: Pile): Spot | undefined {
    return this.layout.spots.find((spot) => spot.pile === pile);
  }

  /** A pile's cards, bottom first. */
  pile(pile: Pile): Piece[] {
    return this.pieces
      .filter((piece) => piece.place.pile === pile)
      .sort((a, b) => a.place.index - b.place.index);
  }

  /** A card and those that would come along with it. */
  run(piece: Piece): Piece[] {
    const { pile, index } = piece.place;
    return this.spot(pile)?.kind === "column" ? this.pile(pile).slice(index) : [piece];
  }

  /** The top card at a point, by where cards are going: a card in the air blocks nothing. */
  pieceAt(x: number, y: number): Piece | undefined {
    const { cardWidth: width, cardHeight: height } = this.layout;
    return this.pieces
      .filter(({ place }) => contains({ ...place, width, height }, x, y))
      .sort((a, b) => a.place.z - b.place.z)
      .at(-1);
  }

  /** The pile where a move ends. */
  destination(move: Move): Pile {
    if (move === DRAW) return "stock";
    const [card = "", place = ""] = move.split("-");
    return place === "F" ? foundationPile(this.view?.homes[card] ?? 0) : place;
  }

  shake(card: Card): void {
    const piece = this.piece(card);
    if (piece) shake(this.run(piece), this.layout.cardWidth);
  }

  /** Ends every effect that is only for show. */
  calm(): void {
    for (const animation of this.flourish.splice(0)) animation.cancel();
    this.lights.clear();
    if (!this.root.classList.contains("celebrating")) return;
    this.root.classList.remove("celebrating");
    for (const piece of this.pieces) piece.draw(); // the wreath stacks them differently
  }

  /** What stands for a pile: its top card, or else its spot. */
  top(pile: Pile): HTMLElement | undefined {
    const card = this.spot(pile)?.kind === "row" ? undefined : this.pile(pile).at(-1);
    return card?.element ?? this.spots.get(pile);
  }

  private arrange(view: Cards): Layout {
    const { game, draw } = this.variant;
    // The stock lies under a right thumb. With a mouse, Klondike keeps its customary left.
    const usually = game !== "klondike" || matchMedia("(pointer: coarse)").matches;
    const stockOnRight = usually !== settings.peek().leftHanded;
    const room: Room = { ...this.size, stockOnRight };
    return game === "klondike"
      ? klondikeLayout(view, draw, room)
      : osmosisLayout(view, game, draw, room);
  }
}
