/** The light bulb in a challenge. */
import { announce, moveWords } from "../../access/speech";
import type { Move } from "../../engine/types";
import { notify } from "../../kit/notices";
import { hintTowards } from "../../play/challenges/ways";
import type { Play } from "../../play/play";
import type { Challenge } from "../../storage/saves";
import { felt } from "../../table/felt";
import { extras } from "../../text/extras";
import { text } from "../../text/text";

/** `usual` gives the hint of a game that is played to be won. */
export async function stepTowards(
  challenge: Challenge,
  play: Play,
  usual: () => Promise<{ move: Move } | null>,
) {
  const { view, save } = play;
  let forTheGame: Move | undefined;
  const move = await hintTowards(challenge, save.record, async () => {
    // The quick hints waste fewer moves, and set the limit of any but a hard one.
    forTheGame = (await (challenge.level === "hard" ? usual() : play.game.advice(null)))?.move;
    return forTheGame;
  });
  if (!move) return null;
  const offer = () => {
    felt.table?.lights.hint(move);
    announce(text.speech.hint(moveWords(view, move)));
    notify(move === forTheGame ? extras.challenges.usualHint : extras.challenges.hint);
  };
  return { move, offer };
}
