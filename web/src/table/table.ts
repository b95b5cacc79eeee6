import type { VariantFacts } from "../engine/catalogue";
import { type PileId, pileOf, type TableMove, type TableView } from "../engine/view";
import { Deck } from "./deck";
import { dealOut, type Flourish, inTurn, resize, shake } from "./flourishes";
import { contains, type Size } from "./geometry";
import { type Layout, layOut, type Place, type Spot, spreadOut } from "./layout";
import { Lights } from "./lights";
import { looks } from "./looks";
import { afterFrame, glideTime } from "./motion";
import { Piece } from "./piece";
import { Spots } from "./spots";

/** "hurried" is still too, and leaves the cards' ornament to the next frame. */
export type Entrance = "glide" | "deal" | "still" | "hurried";

const IN_SIGHT = { buried: false, unseen: false };
const touchScreen = matchMedia("(pointer: coarse)");
const highWindow = matchMedia("(min-height: 600px)");

/** Draws a view. It knows no rule: every move it offers is looked up in the view. */
export class Table {
  readonly root: HTMLElement;
  view: TableView | null = null;
  layout!: Layout;
  /** By the cards' ids. */
  pieces: Piece[] = [];
  /** False while the cards only show a game: a win, a finish on its way, or a review. */
  playable = false;
  /** Set while the cards show a step on the way to the game's position. It takes them there. */
  toCatchUp: (() => void) | null = null;
  /** The column that lies spread out over the others. */
  spread: PileId | null = null;
  readonly lights = new Lights(this);
  private variant!: VariantFacts;
  readonly spots: Spots;
  size: Size;
  private below = 0;
  /** What comes after the finish that is on its way. A redraw cuts the finish short. */
  private ending: (() => void) | null = null;
  private flourish: Flourish[] = [];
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

  /** Calls back as a view is drawn, before any card has moved. */
  onChange(watcher: () => void): void {
    this.watchers.push(watcher);
  }

  show(view: TableView, variant: VariantFacts, entrance: Entrance): void {
    this.variant = variant;
    this.take(view);
    this.draw(view, entrance);
  }

  /** Moves the cards and redraws nothing else, so that their first frame comes sooner. */
  setOff(view: TableView): void {
    this.take(view);
    this.draw(view, "set off");
  }

  /** Brings the cards to the game's position. Whatever acts on them calls this first. */
  catchUp(): void {
    while (this.toCatchUp) {
      const catchUp = this.toCatchUp;
      this.toCatchUp = null;
      catchUp();
    }
  }

  /** An empty table, to look at while the engine loads. */
  sketch(variant: VariantFacts): void {
    if (this.view || !variant.piles.length) return;
    this.variant = variant;
    const piles = variant.piles.map((pile) => ({ ...pile, cards: [] }));
    this.arrange({ piles, moves: [], stockTap: [], won: false });
    this.spots.show(this.layout.spots, false);
  }

  /** The same view, in a new size or look. */
  redraw(): void {
    if (!this.view) return;
    this.draw(this.view, "still");
    this.lights.draw();
    this.ending?.();
  }

  /**
   * Sends the cards to where a won game has them, `beat` milliseconds apart, and then shows it.
   * `arrivals` are the piles that they reach, in order.
   */
  finish(won: TableView, arrivals: [PileId, number][], beat: number, then: () => void): void {
    const { places } = this.arranged(won);
    // Counted from the top of each pile, where the last to arrive lies.
    const left = new Map(won.piles.map(({ id, cards }) => [id, [...cards]]));
    const order = arrivals
      .toReversed()
      .flatMap(([pile, count]) => left.get(pile)?.splice(-count).reverse() ?? [])
      .reverse();
    const steps = order.map(({ id }, index) => ({
      at: glideTime() + index * beat,
      run: () => this.pieces[id]?.moveTo({ ...(places[id] as Place), ...IN_SIGHT }, true),
    }));
    this.lights.clear();
    this.playable = false;
    this.toCatchUp = null;
    this.ending = then;
    const last = { at: glideTime() + order.length * beat, run: then };
    this.flourish.push(inTurn([...steps, last]));
  }

  /** Lends long columns so many pixels under the table, or takes them back. */
  lend(below: number): void {
    if (below === this.below) return;
    this.below = below;
    // A column that is spread stays so. The next move lays the table out again.
    if (!this.view || this.ending || this.view.won || this.spread) return;
    const lowest = ({ places }: Layout) => Math.max(...places.map(({ y }) => y));
    if (lowest(this.arranged(this.view)) !== lowest(this.layout)) this.draw(this.view, "glide");
  }

  /** Spreads a column whose cards lie too close. False if they do not. */
  spreadOut(pile: PileId): boolean {
    const spot = this.spot(pile);
    if (!spot?.tight) return false;
    for (const [id, place] of spreadOut(this.layout, spot, this.size)) {
      this.pieces[id]?.moveTo(place, false);
      this.pieces[id]?.element.classList.add("spread");
    }
    this.spread = pile;
    this.root.classList.add("spreading");
    return true;
  }

  gather(): void {
    if (!this.spread) return;
    for (const { id } of this.spot(this.spread)?.pile.cards ?? []) {
      this.pieces[id]?.moveTo(this.layout.places[id] as Place, false);
      this.pieces[id]?.element.classList.remove("spread");
    }
    this.spread = null;
    this.root.classList.remove("spreading");
  }

  /** Plays an animation that the next move cuts short. */
  adorn(...flourishes: Flourish[]): void {
    this.flourish.push(...flourishes);
  }

  celebrate(show: (table: Table) => Flourish): void {
    this.adorn(show(this));
    this.root.classList.add("celebrating");
  }

  /** Ends every animation that is only for show. */
  endFlourish(): void {
    for (const each of this.flourish.splice(0)) each.cancel();
    this.root.classList.remove("celebrating");
  }

  spot(id: PileId): Spot | undefined {
    return this.layout.spots.find(({ pile }) => pile.id === id);
  }

  /** A pile's top cards, the lowest first. */
  lifted(pile: PileId, count: number): Piece[] {
    const cards = (count && this.view && pileOf(this.view, pile)?.cards.slice(-count)) || [];
    return cards.flatMap(({ id }) => this.pieces[id] ?? []);
  }

  /** The cards that go along when these are dragged. */
  carried(lifted: Piece[]): Piece[] {
    const pile = this.spot(`${lifted[0]?.place.pile}`)?.pile;
    return pile?.movesWhole ? this.lifted(pile.id, pile.cards.length) : lifted;
  }

  /** The top card at a point, by where cards are going: a card in the air blocks nothing. */
  pieceAt(x: number, y: number): Piece | undefined {
    return this.pieces
      .filter(({ place }) => contains(place, x, y))
      .sort((a, b) => a.place.z - b.place.z)
      .at(-1);
  }

  /** What stands for a pile: its top card, or else its spot. */
  top(pile: PileId): HTMLElement | undefined {
    return this.lifted(pile, 1)[0]?.element ?? this.spots.get(pile);
  }

  /** What a tap on the stock is aimed at: its top card, unless that lies open beside it. */
  stock(): HTMLElement | undefined {
    const back = this.lifted("stock", 2).findLast(({ place }) => !place.movable);
    return back?.element ?? this.spots.get("stock");
  }

  /** What a move's cards land on. In a row, that is the gap for their rank. */
  landing({ to, card }: TableMove): HTMLElement | undefined {
    if (!to || !card) return;
    const ranks = this.spot(to)?.pile.ranks;
    if (!ranks) return this.top(to);
    return this.spots.get(to)?.children[ranks.indexOf(card.charAt(0))] as HTMLElement;
  }

  shake(pile: PileId, count: number): void {
    const lifted = this.lifted(pile, count);
    shake(lifted[0]?.place.movable ? lifted : lifted.slice(0, 1), this.layout.cardWidth);
  }

  private take(view: TableView): void {
    this.lights.clear();
    this.view = view;
    this.playable = !view.won;
    this.toCatchUp = this.ending = null;
  }

  private draw(view: TableView, entrance: Entrance | "set off"): void {
    this.endFlourish();
    this.gather();
    const before = this.layout;
    this.arrange(view);
    for (const watcher of this.watchers) watcher();
    const { cardWidth, print, spots, places } = this.layout;
    if (entrance !== "set off") this.spots.show(spots);
    const glides = ["glide", "set off"].includes(entrance) && this.pieces.length === places.length;
    if (glides && before.cardWidth === cardWidth) {
      for (const [id, place] of places.entries()) this.pieces[id]?.moveTo(place, glideTime() > 0);
      return;
    }
    // New elements have no earlier place to glide from.
    for (const piece of this.pieces) piece.element.remove();
    const deck = new Deck({ ...looks, print }, cardWidth, entrance === "hurried");
    if (entrance === "hurried") afterFrame(() => deck.finish());
    this.pieces = places.map((place) => new Piece(place, deck));
    this.root.append(...this.pieces.map((piece) => piece.element));
    if (glides) this.flourish = resize(this.pieces, before.places);
    if (entrance !== "deal") return;
    const stock = spots.find(({ pile }) => pile.kind === "stock");
    const dealt = this.pieces.filter(({ place }) => place.pile !== stock?.pile.id);
    const edge = { x: (this.size.width - cardWidth) / 2, y: this.size.height - cardWidth * 1.5 };
    this.flourish = dealOut(dealt, stock ?? edge);
  }

  private arrange(view: TableView): void {
    const before = this.layout?.cardWidth;
    this.layout = this.arranged(view);
    const { cardWidth } = this.layout;
    if (cardWidth !== before) this.root.style.setProperty("--card", `${cardWidth}px`);
  }

  /** Where a view would lie on this table. */
  arranged(view: TableView, variant = this.variant): Layout {
    const { leftHanded, stockAtTop, stockAtLeft, largeIndices } = looks;
    // The stock lies under a right thumb. With a mouse, it keeps its customary left.
    const stockOnRight = touchScreen.matches ? !leftHanded && !stockAtLeft : leftHanded;
    const stockAtBottom = touchScreen.matches && !stockAtTop;
    const choices = { stockOnRight, stockAtBottom, largeIndices, highWindow: highWindow.matches };
    return layOut(view, variant, { ...this.size, ...choices, below: this.below });
  }
}
