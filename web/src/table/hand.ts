import {
  dropMove,
  isStockTap,
  type PileId,
  pileOf,
  type TableMove,
  type TableView,
  tapMove,
} from "../engine/view";
import type { How, Input } from "../storage/opening";
import { keyOf, pileForKey } from "./keys";
import type { Table } from "./table";

/** What the player does to a card: it is named by its pile and its `count` from the top, 0 for none. */
export interface Gesture {
  pile: PileId;
  count: number;
  /** Where it was dropped. */
  to?: PileId;
  /** Left out, it is a tap or a drop. */
  how?: How;
}

/** A gesture as input that can wait: it names its card, since the cards may shift meanwhile. */
export function asInput(view: TableView, { pile, count, to, how }: Gesture): Input {
  const at = pileOf(view, pile);
  // A key on a pile's top card means whichever lies there by then.
  const isTop = count === 1 && (how === "play" || how === "pick") && at?.kind !== "stock";
  const card = count && !isTop ? at?.cards.at(-count)?.id : undefined;
  return { kind: "try", from: pile, card, to, how };
}

/** What becomes of the player's attempts. */
export interface Outcomes {
  /** True if the gesture must wait, since the table is behind the game. It comes back to `moveFor`. */
  defer(gesture: Gesture): boolean;
  play(move: TableMove): void;
  /** A pile's top cards cannot be tapped, or cannot go where they were put. */
  refuse(gesture: Gesture): void;
  /** Cards were picked up, and have these moves. */
  picked(moves: TableMove[]): void;
}

type Surface = Pick<Table, "view" | "layout" | "playable" | "lights" | "catchUp" | "onChange">;
type Chosen = TableMove | undefined;

/** Turns gestures into the moves that the view lists: at one stroke, or picked up and put down. */
export class Hand {
  outcomes: Outcomes;
  /** The cards that are picked up. */
  held: { from: PileId; count: number } | null = null;
  /** A gap that was tapped, and that waits for a tap on one of the cards that it takes. */
  private gap: PileId | null = null;
  private readonly table: Surface;

  constructor(table: Surface, outcomes: Outcomes) {
    this.table = table;
    this.outcomes = outcomes;
    table.onChange(() => this.putBack());
  }

  /** True if it made a move, or may yet. */
  act(gesture: Gesture): boolean {
    if (!this.view()) return false;
    if (this.outcomes.defer(gesture)) return true;
    const move = this.moveFor(gesture);
    if (move) this.outcomes.play(move);
    return !!move;
  }

  /** The move that a gesture makes. One that makes none picks cards up, or is refused. */
  moveFor({ pile, count, to, how }: Gesture): Chosen {
    const view = this.view();
    const at = view && pileOf(view, pile);
    if (!view || !at) return;
    if (to) {
      this.putBack();
      return this.unlessRefused(dropMove(view, pile, count, to), { pile, count, to });
    }
    if (how === "put") return this.putByKey(view, pile);
    if (how !== "play" && how !== "pick") return this.tap(pile, count, how === "twice");
    if (isStockTap(at, count)) return this.tap(pile, 0);
    if (this.held) return this.isPairing() ? this.tap(pile, count) : this.putDown(pile);
    // A key may come before the card under the cursor has turned up.
    const lifted = count || (at.ranks ? 0 : Math.min(1, at.cards.length));
    return how === "pick" ? this.pickUp(pile, lifted) : this.tap(pile, lifted);
  }

  putBack(): void {
    if (this.held || this.gap) this.table.lights.clear();
    this.held = this.gap = null;
  }

  /**
   * With `twice`, for a pair, and where the place is the player's to choose, the first tap picks a
   * card up and the second puts it down.
   */
  private tap(pile: PileId, count: number, twice = false): Chosen {
    const view = this.view();
    const at = view && pileOf(view, pile);
    if (!view || !at) return;
    if (isStockTap(at, count)) {
      this.putBack();
      return this.unlessRefused(tapMove(view, pile, 0), { pile, count: 0 });
    }
    const { held, gap } = this;
    const moves = this.movesOf(pile, count);
    if (held) {
      const same = held.from === pile && held.count === count;
      const fits = dropMove(view, held.from, held.count, pile);
      // Another card that can move is a change of mind, not a wrong place.
      if (same || fits || !moves.length) {
        const move = this.putDown(pile);
        this.putBack();
        return move;
      }
    }
    this.putBack();
    const lit = this.table.lights.hinted;
    if (at.wants && gap !== pile) return lit?.to === pile ? lit : this.fetch(view, pile);
    if (!count) return;
    const toGap = moves.find(({ to }) => to === gap);
    if (toGap) return toGap;
    if (lit?.from === pile && count <= lit.count) return lit;
    if (lit?.pairGoes && lit.to === pile && count === 1) return lit;
    const tapped = tapMove(view, pile, count);
    const asks = !tapped && (at.kind === "place" || at.kind === "stock");
    if (moves.length && (twice || asks || moves[0]?.pairGoes)) return this.pickUp(pile, count);
    return this.unlessRefused(tapped, { pile, count });
  }

  /** The card that a gap takes. If it takes several, they are lit. */
  private fetch(view: TableView, gap: PileId): Chosen {
    const moves = view.moves.filter(({ to }) => to === gap);
    if (moves.length < 2) return this.unlessRefused(moves[0], { pile: gap, count: 0 });
    this.gap = gap;
    this.table.lights.picked(moves);
  }

  private isPairing(): boolean {
    return !!this.held && !!this.movesOf(this.held.from, this.held.count)[0]?.pairGoes;
  }

  private pickUp(from: PileId, count: number): Chosen {
    const moves = this.movesOf(from, count);
    if (!count || !moves.length || this.gap) return this.tap(from, count);
    this.held = { from, count };
    this.table.lights.picked(moves);
    this.outcomes.picked(moves);
  }

  /** Its key chooses among the piles only now: it may have been pressed while the table was behind. */
  private putByKey(view: TableView, pile: PileId): Chosen {
    if (!this.held) return;
    const { spots } = this.table.layout;
    const spot = spots.find((each) => each.pile.id === pile);
    const named = spot && pileForKey(view, spots, keyOf(spot, spots), pile, this.held);
    if (named?.puts === false) return;
    const fits = named && dropMove(view, this.held.from, this.held.count, named.pile);
    return this.putDown(fits ? named.pile : pile);
  }

  /** Cards that are refused stay in the hand. */
  private putDown(to: PileId): Chosen {
    const view = this.view();
    if (!view || !this.held) return;
    const { from: pile, count } = this.held;
    if (to !== pile)
      return this.unlessRefused(dropMove(view, pile, count, to), { pile, count, to });
    this.putBack();
  }

  private view() {
    this.table.catchUp();
    return this.table.playable ? this.table.view : null;
  }

  private movesOf(from: PileId, count: number): TableMove[] {
    return this.view()?.moves.filter((move) => move.from === from && move.count === count) ?? [];
  }

  private unlessRefused(move: Chosen, gesture: Gesture): Chosen {
    if (!move) this.outcomes.refuse(gesture);
    return move;
  }
}
