import { listedMove, type TableCard, type TableMove, type TableView } from "./view";

function shiftsOf(view: TableView, move: TableMove): TableView["stockTap"] {
  const { from, to, count, pairGoes } = move.pairGoes
    ? (listedMove(view, move.text) ?? move)
    : move;
  if (!to) return view.stockTap;
  return pairGoes
    ? [from, to].map((from) => ({ from, to: pairGoes, count }))
    : [{ from, to, count }];
}

/**
 * Where the cards will lie after a listed move, for the table to show before the engine has
 * answered. It only shifts what the view says will shift: no card turns up, and no move is listed.
 */
export function foresee(view: TableView, move: TableMove): TableView {
  const shifts = shiftsOf(view, move);
  // The other piles stay the same objects, which spares laying them out again.
  const piles = view.piles.map((pile) =>
    shifts.some(({ from, to }) => from === pile.id || to === pile.id)
      ? { ...pile, cards: [...pile.cards] }
      : pile,
  );
  for (const { from, to, count } of shifts) {
    const [source, target] = [from, to].map((id) => piles.find((pile) => pile.id === id));
    if (!source || !target) continue;
    const cards = source.cards.splice(source.movesWhole ? 0 : -count);
    const landed = (card: TableCard): TableCard => ({
      ...card,
      face: target.kind === "stock" ? null : card.face,
      ...(target.ranks && { step: target.ranks.indexOf(`${card.face}`.charAt(0)) }),
    });
    target.cards.push(...(move.to ? cards : cards.reverse()).map(landed));
  }
  return { ...view, piles, moves: [], stockTap: [] };
}
