/** Cards, piles and moves in words: what a screen reader says, and why a move is refused. */
import { type Card, RANK_ORDER } from "../engine/types";
import type { TablePile, TableRefusal } from "../engine/view";
import type { Messages } from "./messages";
import type { Words } from "./words";

type Named = Record<string, string>;

export function tableWords(words: Words, { say, by, capital, list }: Messages) {
  const { cards, piles, speech } = words;
  const comma = words.counts.separator;
  const rankName = (rank: string) => (cards.ranks as Named)[rank] ?? "";
  const aRank = (rank: string) => (cards.aRank as Named)[rank] ?? "";
  const suitName = (card: Card) => (cards.suits as Named)[card.charAt(1)] ?? "";
  const partsOf = (card: Card) => ({
    letter: card.charAt(0),
    rank: rankName(card.charAt(0)),
    suit: suitName(card),
  });
  const cardName = (card: Card) => say(cards.name, partsOf(card));
  const theCard = (card: Card) => say(cards.the, partsOf(card));
  /** Cards from the top of a pile down. */
  const stack = (topFirst: Card[]) => topFirst.map(cardName).join(speech.on);

  const called = (names: typeof piles.names, { id, kind, seat }: TablePile) =>
    seat
      ? say(names.seat, { row: seat[0], number: seat[1] })
      : say(names[kind], { number: id.replace(/\D/g, "") }).trim();
  const pile = (which: TablePile) => capital(called(piles.names, which));
  const thePile = (which: TablePile) => called(piles.the, which);
  const stop = words.counts.stop;
  const redeals = ({ redealsLeft: count }: TablePile) =>
    count === undefined ? [] : [say(speech.timesLeft, { count })];

  /** How much of a limited stock is left, in a word or two. `terse` fits on the smallest card. */
  function stockLeft(stock: TablePile, terse = false): string {
    const { cards: left, dealsLeft, redealsLeft, gathers } = stock;
    if (gathers) return terse ? "" : speech.gathers[gathers].label;
    if (terse && dealsLeft) return `${dealsLeft}×`;
    if (terse) return redealsLeft ? `↻${redealsLeft}` : "";
    if (dealsLeft !== undefined) return dealsLeft ? say(piles.dealsLeft, { count: dealsLeft }) : "";
    if (redealsLeft === undefined) return "";
    if (!redealsLeft) return left.length ? piles.lastPass : piles.noMore;
    return say(piles.passesLeft, { count: redealsLeft + (left.length ? 1 : 0) });
  }

  function refusal(why: TableRefusal): string {
    const { card = "", by: cover, on, next, after, rank = "" } = why as Partial<Named>;
    const named = { card: theCard(card), other: theCard(cover ?? on ?? next ?? after ?? "") };
    const values = { ...why, ...named, suit: suitName(card), rank: aRank(rank) };
    return capital(say(words.refusals[why.code], values));
  }

  return {
    cardName,
    theCard,
    stockLeft,
    refusal,
    speech: {
      table: speech.table,
      howTo: speech.howTo,
      inWords: speech.inWords,
      finishing: speech.finishing,
      putBack: speech.putBack,
      stop,
      pile,
      thePile,

      stock(stock: TablePile, open?: Card): string {
        const { cards: left, turnsBack, dealsLeft, redealsLeft, gathers } = stock;
        if (gathers) {
          const held = left.length ? [say(speech.stock, { count: left.length })] : [];
          return [speech.gathers[gathers].offer, ...held, ...redeals(stock)].join(comma);
        }
        const empty = turnsBack ? speech.stockTurnsBack : speech.stockEmpty;
        const limited = dealsLeft || redealsLeft;
        return [
          left.length ? say(speech.stock, { count: left.length }) : empty,
          ...(open ? [say(speech.onTop, { card: cardName(open) })] : []),
          ...(limited ? [say(speech.stockLeft, { left: stockLeft(stock) })] : []),
          ...(redealsLeft === 0 ? [piles.lastPass] : []),
        ].join(comma);
      },
      holding(which: TablePile, topFirst: Card[], faceDown: number): string {
        if (!topFirst.length && faceDown > 1)
          return say(speech.holding, {
            pile: pile(which),
            cards: say(speech.faceDown, { count: faceDown }),
          });
        if (!topFirst.length)
          return say(faceDown ? speech.hidden : speech.empty, { pile: pile(which) });
        const under = faceDown ? speech.on + say(speech.faceDown, { count: faceDown }) : "";
        return say(speech.holding, { pile: pile(which), cards: stack(topFirst) + under });
      },
      /** What a gap, or a foundation with a step, takes next. It follows what the pile holds. */
      awaiting({ wants, coming, step }: TablePile): string {
        const next = wants?.map(cardName) ?? (step && coming ? [aRank(coming.charAt(0))] : null);
        if (!next) return "";
        const ranks = list(next, "disjunction");
        return `${stop} ${ranks ? say(speech.takes, { ranks }) : speech.takesNothing}`;
      },
      row(row: TablePile, held: Card[]): string {
        if (!held[0]) return say(speech.emptyRow, { pile: pile(row), rank: aRank(row.mark ?? "") });
        const named = (ranks: string[]) => list(ranks.map(rankName));
        const ranks = [...RANK_ORDER].filter((rank) => held.some((card) => card.startsWith(rank)));
        const has = say(speech.row, {
          pile: pile(row),
          suit: suitName(held[0]),
          ranks: named(ranks),
        });
        return row.takes?.length
          ? `${has}. ${say(speech.takes, { ranks: named(row.takes) })}`
          : has;
      },
      covered: (card: Card, which: TablePile, count: number) =>
        capital(say(speech.covered, { card: cardName(card), count, pile: thePile(which) })),

      coveredPlace: (place: TablePile, card: Card) =>
        say(speech.coveredPlace, { pile: pile(place), card: cardName(card) }),

      pairMove: (card: Card, other: Card) =>
        say(speech.pairMove, { card: theCard(card), other: theCard(other) }),
      cardMove(card: Card, from: TablePile | null, to: TablePile): string {
        const isAnyHome = (to.kind === "foundation" && to.step === undefined) || to.kind === "row";
        const place = isAnyHome ? piles.the.home : thePile(to);
        const values = { card: theCard(card), from: from && thePile(from), to: place };
        return say(from ? speech.cardMoveFrom : speech.cardMove, values);
      },
      stockMove: ({ dealsLeft, gathers }: TablePile) =>
        gathers
          ? speech.gathers[gathers].move
          : dealsLeft === undefined
            ? speech.stockMove
            : speech.dealMove,

      dealt: by(speech.dealt, "variant", "made"),
      moved: (move: string) => capital(say(speech.moved, { move })),
      drew: (topFirst: Card[], left: number) => say(speech.drew, { cards: stack(topFirst), left }),
      dealtRow: (row: Card[]) => say(speech.dealtRow, { cards: list(row.map(cardName)) }),
      redealt: (stock: TablePile) => say(speech.redealt, { count: stock.cards.length }),
      gathered: (stock: TablePile, dealt: Card[]) => [
        speech.gathers[stock.gathers ?? "order"].done,
        ...redeals(stock).map((left) => capital(left) + stop),
        ...(dealt.length ? [say(speech.dealtRow, { cards: list(dealt.map(cardName)) })] : []),
      ],
      completed: (card: Card) => say(speech.completed, { suit: suitName(card) }),
      uncovered: (which: TablePile, card: Card) =>
        say(speech.uncovered, { pile: pile(which), card: cardName(card) }),
      freed: (card: Card) => say(speech.freed, { card: cardName(card) }),
      filled: (column: TablePile, card: Card) =>
        capital(say(speech.filled, { card: theCard(card), pile: thePile(column) })),
      emptied: (which: TablePile) => say(speech.emptied, { pile: pile(which) }),
      undid: by(speech.undid, "move"),
      picked: (card: Card, places: TablePile[]) =>
        say(speech.picked, {
          card: cardName(card),
          places: list(places.map(thePile), "disjunction"),
        }),
      pickedOfPair: (card: Card, others: Card[]) =>
        say(speech.pickedOfPair, {
          card: cardName(card),
          others: list(others.map(theCard), "disjunction"),
        }),
      hint: by(speech.hint, "move"),
      legalMoves: by(speech.legalMoves, "count"),
      offer: capital,
      offerStock: ({ dealsLeft, gathers }: TablePile) =>
        gathers
          ? speech.gathers[gathers].offer
          : dealsLeft === undefined
            ? speech.offerStock
            : speech.offerDeal,
    },
  };
}
