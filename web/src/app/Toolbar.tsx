import { coachOpen, hasCoach, toggleCoach } from "../features/coach/advice";
import { hint } from "../features/coach/hint";
import { TodayButton } from "../features/daily/TodayButton";
import { openDialog } from "../kit/dialogs";
import { Icon } from "../kit/Icon";
import { later } from "../kit/later";
import { canUndo, newGame, redo, undo } from "../play/commands";
import { current, early } from "../play/current";
import {
  closeReview,
  type Tool as Offered,
  playOnFromReview,
  type Review,
  review,
} from "../play/review";
import { factsOf } from "../play/variants";
import { text } from "../text/text";

const SelfPlay = later(async () => (await import("../features/coach/SelfPlay")).SelfPlay);

interface ToolProps extends Offered {
  label?: string;
  expanded?: boolean;
}

function Tool({ icon, name, label = name, usable, expanded, onClick }: ToolProps) {
  return (
    <button
      type="button"
      aria-label={name}
      aria-expanded={expanded}
      disabled={!usable}
      onClick={onClick}
    >
      <Icon name={icon} />
      <span>{label}</span>
    </button>
  );
}

export function Toolbar() {
  return (
    <nav class="toolbar">
      {review.value ? <ReviewTools review={review.value} /> : <PlayTools />}
    </nav>
  );
}

function PlayTools() {
  const play = current.value;
  const { buttons } = text;
  return (
    <>
      <Tool
        icon="menu"
        name={buttons.menu}
        usable={play}
        onClick={() => openDialog({ name: "menu" })}
      />
      <Tool
        icon="new"
        name={buttons.newGame}
        label={buttons.newGameShort}
        usable={play}
        onClick={newGame}
      />
      <TodayButton play={play} />
      {(!play || hasCoach.value) && (
        <Tool
          icon="coach"
          name={text.coach.title}
          usable={play}
          expanded={coachOpen.value}
          onClick={toggleCoach}
        />
      )}
      {!play || factsOf(play.save.record).offers.hints ? (
        <Tool icon="hint" name={buttons.hint} usable={play && !play.isWon} onClick={hint} />
      ) : (
        <SelfPlay key={play.save.id} play={play} Tool={Tool} />
      )}
      <Tool
        icon="undo"
        name={buttons.undo}
        label={buttons.undoShort}
        usable={play ? canUndo(play) : early.value?.position.moves.length}
        onClick={undo}
      />
      <Tool
        icon="redo"
        name={buttons.redo}
        label={buttons.redoShort}
        usable={play?.save.undone.length}
        onClick={redo}
      />
    </>
  );
}

function ReviewTools({ review }: { review: Review }) {
  const { record } = review;
  const words = text.review;
  if (review.frame) return review.frame.tools().map((tool) => <Tool key={tool.icon} {...tool} />);
  return (
    <>
      <Tool
        icon="play"
        name={words.playOn}
        usable={!review.view.value.won}
        onClick={playOnFromReview}
      />
      <Tool
        icon="share"
        name={text.buttons.share}
        usable
        onClick={() => openDialog({ name: "share-game", record })}
      />
      <Tool icon="close" name={words.close} usable onClick={closeReview} />
    </>
  );
}
