/** How a lost game stands, and the ways on from it. It lies under the table, and covers no card. */
import "./dead-end.css";
import { isHome } from "../../engine/view";
import { IconButton } from "../../kit/controls";
import { newGame, restart, undo } from "../../play/commands";
import type { Play } from "../../play/play";
import { openReview } from "../../play/review";
import { ownScoreOf } from "../../play/score";
import { text } from "../../text/text";
import { canTakeBack, hasCoach, takeMeBack } from "./advice";
import { deadEnd } from "./deadEnd";

function standing(play: Play): string {
  const { view } = play;
  const left = view.piles.flatMap(({ id, cards, inOrder, movesWhole }) =>
    isHome(view, id) || inOrder ? [] : cards.slice(movesWhole ? -1 : 0),
  );
  const { cardsLeft, pilesLeft } = text.coach;
  const line = view.piles.some(({ movesWhole }) => movesWhole) ? pilesLeft : cardsLeft;
  return ownScoreOf(play)?.line ?? text.format.say(line, { count: left.length });
}

/** `withCoach` is false where the coach's own strip offers the way back. */
export function NoMoreMoves({ play, withCoach }: { play: Play; withCoach: boolean }) {
  const { buttons, coach } = text;
  const coached = withCoach && hasCoach.value && canTakeBack();
  // Without choices, there is nothing to do otherwise.
  const mayRetry = hasCoach.value && play.made;
  const ways: [label: string, offered: unknown, go: () => unknown][] = [
    [buttons.undoShort, mayRetry, undo],
    [coach.takeBack, coached, takeMeBack],
    [buttons.restart, mayRetry, restart],
    [text.review.title, mayRetry, () => openReview(play.save.record, play.save)],
    [buttons.newGame, true, newGame],
  ];
  const dismiss = () => {
    deadEnd.value = null;
  };
  return (
    <section class="dead-end" aria-labelledby="dead-end">
      <p>
        <strong id="dead-end">{text.notices.noMoreMoves}</strong> <span>{standing(play)}</span>
        {coached && !play.save.helped && <small>{coach.takeBackCosts}</small>}
      </p>
      <div>
        {ways.map(
          ([label, offered, go]) =>
            !!offered && (
              <button type="button" key={label} onClick={() => go()}>
                {label}
              </button>
            ),
        )}
      </div>
      <IconButton icon="close" label={buttons.dismiss} onClick={dismiss} />
    </section>
  );
}
