/** What the buttons, the keys and the cards do. Each is an input that waits its turn in the queue. */
import { EngineFault } from "../engine/engine";
import type { Move } from "../engine/types";
import { listedMove, pileOf, type TableView } from "../engine/view";
import { openDialog } from "../kit/dialogs";
import { notify } from "../kit/notices";
import type { Input } from "../storage/opening";
import { felt } from "../table/felt";
import { soundMove } from "../table/sounds";
import { text } from "../text/text";
import { current } from "./current";
import { undoDealNow } from "./dealer";
import { freshPlayNow } from "./elsewhere";
import type { Play } from "./play";
import { inTurn, submit } from "./queue";

const isAboutACard = (input: Input) =>
  input.kind === "move" || (input.kind === "try" && input.card !== undefined);

/** The engine is asked once `ready` has resolved. */
export function send(input: Input, ready?: Promise<unknown>): Promise<void> {
  const meant = current.peek();
  return submit(input, async () => {
    await ready;
    const play = await freshPlayNow();
    // A card of one deal is no card of the next.
    if (play && (play === meant || !isAboutACard(input))) await answer(input, play);
  });
}

async function answer(input: Input, play: Play): Promise<void> {
  switch (input.kind) {
    case "move":
      return move(play, input.move, input.exactly);
    case "try":
      return attempt(play, input);
    case "undo":
      return play.made || play.save.restarts?.length ? play.undo() : undoDealNow();
    case "redo":
      return play.redo();
    case "finish":
      return play.finish();
    case "send up":
      return play.sendUp();
    case "restart": {
      await play.restart();
      const actions = [{ label: text.buttons.undoShort, run: undo }];
      notify(text.notices.restarted, { actions, brief: true });
    }
  }
}

async function move(play: Play, chosen: Move, exactly = false): Promise<void> {
  if (!listedMove(play.view, chosen)) return;
  try {
    await play.move(chosen, exactly);
  } catch (fault) {
    if (!(fault instanceof EngineFault)) throw fault;
    notify(text.notices.tooManyMoves);
  }
}

/** A gesture that came while the table was behind the game, now that it has caught up. */
async function attempt(play: Play, { from, card, to, how }: Input & { kind: "try" }) {
  // A place's card may have slid to another place meanwhile.
  const slid = play.view.piles.find(
    ({ kind, cards }) => kind === "place" && cards.at(-1)?.id === card,
  );
  const pile = (card !== undefined && !to && slid?.id) || from;
  const cards = pileOf(play.view, pile)?.cards ?? [];
  const index = card === undefined ? cards.length : cards.findIndex(({ id }) => id === card);
  if (index < 0) return; // an earlier input has moved it
  const chosen = felt.hand?.moveFor({ pile, count: cards.length - index, to, how });
  if (!chosen) return;
  soundMove(play.view, chosen);
  await move(play, chosen.text);
}

/** With `exactly`, no card goes up by itself afterwards: for a line that lists every move. */
export const makeMove = (chosen: Move, { exactly = false } = {}) =>
  send({ kind: "move", move: chosen, exactly });

export const canUndo = ({ made, save }: Play): boolean =>
  made > 0 || !!save.restarts?.length || !!save.replaced;

/** Takes back a move, a restart or a new deal. */
export const undo = () => send({ kind: "undo" });
export const redo = () => send({ kind: "redo" });
export const finish = () => send({ kind: "finish" });
export const restart = () => send({ kind: "restart" });
export const sendUp = () => send({ kind: "send up" });
export const newGame = () => openDialog({ name: "new-game" });

/** Goes to an earlier move. The later ones can still be redone. */
export const rewind = (made: number) => inTurn(() => current.value?.rewind(made));

/** For each hint that the player is given. */
export const countHint = () => inTurn(async () => (await freshPlayNow())?.countHint());

/** Counts the game as lost, unless it has left this position, which has no more moves. */
export const lose = (view: TableView) =>
  inTurn(async () => {
    const play = await freshPlayNow();
    if (play?.view === view) play.lose();
  });
