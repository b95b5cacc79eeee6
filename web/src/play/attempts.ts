/** Answers what the player tries on the table. */
import { announce } from "../access/speech";
import { notify } from "../kit/notices";
import { felt } from "../table/felt";
import type { Outcomes } from "../table/hand";
import { sound } from "../table/sounds";
import { text } from "../text/en";
import { makeMove } from "./commands";
import { current } from "./dealer";

export const attempts: Outcomes = {
  play: makeMove,

  refuse(card) {
    felt.table?.shake(card);
    const refusal = current.value?.view.refusals[card];
    if (refusal) notify(text.refusal(card, refusal));
    else announce(text.speech.refused(card));
    sound("refuse");
  },

  picked(card, places) {
    const game = current.value?.save.record.game ?? "klondike";
    const named = places.map((pile) => text.speech.pile(game, pile));
    announce(text.speech.picked(card, named));
  },
};
