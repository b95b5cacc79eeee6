/** Answers what the player tries on the table. */
import { announce } from "../access/speech";
import { foresee } from "../engine/foresee";
import { isHome, type PileId, pileOf, type TableMove, type TableView } from "../engine/view";
import { settings } from "../storage/settings";
import { felt } from "../table/felt";
import type { Outcomes } from "../table/hand";
import { afterFrame, glideTime } from "../table/motion";
import { sound } from "../table/sounds";
import type { Table } from "../table/table";
import { text } from "../text/text";
import { explainRefusal, makeMove, playWaiting } from "./commands";
import { current } from "./dealer";
import { early, hasStepped, wait } from "./waiting";

/** The cards leave at once, and the engine is asked when they have had their first frame. */
function leadWith(table: Table, view: TableView, move: TableMove): void {
  const foreseen = foresee(view, move);
  const answer = () => {
    playWaiting();
    const play = current.value;
    // The move was not made after all: another tab had moved, or the game is at its limit.
    if (play && table.view === foreseen) table.show(play.view, play.save.record, "glide");
  };
  wait({ kind: "move", move: move.text });
  afterFrame(answer);
  table.setOff(foreseen);
  if (!early.value) table.toCatchUp = answer;
}

/** Before the engine has started, a view may be out of date, so what it does not list is kept. */
function keepForEngine(view: TableView, from: PileId, count: number, to?: PileId): void {
  const card = count ? pileOf(view, from)?.cards.at(-count) : undefined;
  const onlyPicksUp = card && !to && settings.peek().tapTwice;
  if (card?.face !== null && !onlyPicksUp) wait({ kind: "try", from, card: card?.id, to });
}

export const attempts: Outcomes = {
  play(move) {
    const { table } = felt;
    const view = table?.view;
    if (!table || !view) return;
    const byPointer = window.event?.type.startsWith("pointer");
    if (early.value && hasStepped()) {
      keepForEngine(view, move.from, move.count, (!move.tap && move.to) || undefined);
    } else if (early.value || (byPointer && glideTime())) leadWith(table, view, move);
    else makeMove(move.text);
    sound(!move.to ? "draw" : isHome(view, move.to) ? "home" : "place");
  },

  refuse(from, count, to) {
    const view = felt.table?.view;
    if (early.value && view) keepForEngine(view, from, count, to);
    else {
      felt.table?.shake(from, count);
      explainRefusal(from, count, to);
      sound("refuse");
    }
  },

  picked(moves) {
    const [view, card] = [felt.table?.view, moves[0]?.card];
    if (!view || !card) return;
    const places = moves.flatMap(({ to }) => pileOf(view, to) ?? []);
    announce(text.speech.picked(card, places));
  },
};
