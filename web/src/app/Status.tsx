/** The line that names the game and counts its time and moves. */
import { useEffect, useState } from "preact/hooks";
import { openDialog } from "../kit/dialogs";
import { Icon } from "../kit/Icon";
import { current } from "../play/current";
import type { Play } from "../play/play";
import { type Review, review } from "../play/review";
import { scoreOf } from "../play/score";
import { factsOf } from "../play/variants";
import { settings } from "../storage/settings";
import { text } from "../text/text";

export function Status() {
  const play = current.value;
  return (
    <header class="status">
      <h1 class="unseen">{text.product}</h1>
      {review.value ? <ReviewStatus review={review.value} /> : play && <GameStatus play={play} />}
    </header>
  );
}

function ReviewStatus({ review: { record, frame } }: { review: Review }) {
  return (
    <>
      <div class="title">
        <strong>{frame?.title ?? text.review.title}</strong> <small>{text.variant(record)}</small>
      </div>
      <span class="deal">{text.deal(record.deal)}</span>
    </>
  );
}

function GameStatus({ play }: { play: Play }) {
  const { record, challenge } = play.save;
  // A challenge that the device has dealt has no number, and is none of the player's making.
  const dealName =
    challenge && Array.isArray(record.deal) ? text.grades[challenge.level] : text.deal(record.deal);
  const { hideCounters } = settings.value;
  const score = scoreOf(play);
  // A first deal is marked as easy, but a game without choices has no grades.
  const origin = text.origin(
    factsOf(record).offers.solver ? play.save : { daily: play.save.daily },
  );
  useEffect(() => {
    document.title = text.pageTitle(record.game);
  }, [record.game]);
  return (
    <>
      <button
        type="button"
        class="title"
        title={text.buttons.switchGame}
        onClick={() => openDialog({ name: "games" })}
      >
        <strong>
          {text.nameOf(record)}
          <Icon name="down" />
        </strong>{" "}
        <small>{text.options(record)}</small>
      </button>
      <button
        type="button"
        class="deal"
        title={text.share.title}
        onClick={() => openDialog({ name: "share" })}
      >
        {dealName} {origin && <small>{origin}</small>}
      </button>
      <div class="counters">
        <Time play={play} hidden={hideCounters} />
        <span class="tally">
          <span class="moves">{text.moves(play.made)}</span>
          {score && <span class="score">{score.line}</span>}
        </span>
      </div>
    </>
  );
}

function Time({ play, hidden }: { play: Play; hidden: boolean }) {
  const [, redraw] = useState({});
  const ticking = play.ticking.value && !hidden;
  const { seconds } = play.clock;
  useEffect(() => {
    if (!ticking) return;
    const tick = setTimeout(redraw, 1005 - ((play.clock.seconds * 1000) % 1000), {});
    return () => clearTimeout(tick);
  });
  return (
    <button
      type="button"
      class="time"
      title={text.buttons.pause}
      onClick={() => openDialog({ name: "paused" })}
    >
      <Icon name="pause" />
      <span class={hidden ? "" : "unseen"}>{text.buttons.pause} </span>
      {!hidden && text.time(seconds)}
    </button>
  );
}
