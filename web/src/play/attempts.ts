/** Answers what the player tries on the table. */
import { announce, pileName } from "../access/speech";
import { isHome } from "../engine/view";
import { notify } from "../kit/notices";
import { felt } from "../table/felt";
import type { Outcomes } from "../table/hand";
import { sound } from "../table/sounds";
import { text } from "../text/en";
import { makeMove } from "./commands";
import { current } from "./dealer";

export const attempts: Outcomes = {
  play(move) {
    const view = felt.table?.view;
    sound(!move.to ? "draw" : view && isHome(view, move.to) ? "home" : "place");
    makeMove(move.text);
  },

  refuse(from, count, to) {
    felt.table?.shake(from, count);
    const why = current.value?.game.refusal(from, count, to);
    if (why) notify(text.refusal(why));
    sound("refuse");
  },

  picked(moves) {
    const [view, card] = [felt.table?.view, moves[0]?.card];
    if (!view || !card) return;
    const places = moves.map(({ to }) => pileName(view, to));
    announce(text.speech.picked(card, places));
  },
};
