/** Steps through a reviewed game, and marks its mistakes and where it was lost. */

import { signal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { moveWords } from "../../../access/speech";
import { IconButton } from "../../../kit/controls";
import type { Review } from "../../../play/review";
import "./timeline.css";
import { hidesCards } from "../../../engine/view";
import { dayAt, localDay } from "../../../kit/days";
import { Icon } from "../../../kit/Icon";
import { useAnswer } from "../../../kit/useAnswer";
import { isDailyDeal } from "../../../play/daily/deals";
import { factsOf } from "../../../play/variants";
import { felt } from "../../../table/felt";
import { text } from "../../../text/text";
import { isAtStake, markHelped } from "../consent";
import { type Loss, Oracle } from "../oracle";
import { causeOf, chancesOf, light, teaching } from "../teaching";
import { useAnalysis } from "./analysis";
import { decisionAt } from "./figures";
import { Graph } from "./Graph";
import { Mistaken } from "./Mistaken";
import { remarkAt } from "./remarks";
import { Summary } from "./Summary";

const words = text.review;

const MILLISECONDS_A_MOVE = 700;

type Finding = Loss | "won" | "winnable" | "unknown" | "thinking" | "atStake" | "luck";

/** A deal that somebody else sent, or a daily one that was lost, may well be played again. */
const mayBePlayed = async ({ record, marks }: Review) =>
  !marks?.helped && (!marks || !!marks.daily || (await isDailyDeal(record, dayAt(localDay()))));

async function examine(review: Review, agreed: boolean, signal: AbortSignal): Promise<Finding> {
  const { game, record } = review;
  if ((await game.tableAt(record.moves.length)).won) return "won";
  if (!factsOf(record).offers.solver) return "luck";
  if (!agreed && (isAtStake(record) || (await mayBePlayed(review)))) return "atStake";
  const oracle = new Oracle(record);
  const { verdict } = await oracle.ask(record.moves, signal);
  if (verdict !== "unknown") await markHelped(record);
  return verdict === "unwinnable" ? oracle.findLoss(record.moves, signal) : verdict;
}

/** Plays the moves by themselves, and stops at the end and before each move to learn from. */
function PlayButton({ review, stops }: { review: Review; stops: unknown[] }) {
  const [playing, setPlaying] = useState<Review | null>(null);
  const [made, { length }] = [review.made.value, review.record.moves];
  const isOn = playing === review && made < length;
  useEffect(() => {
    if (!isOn) return setPlaying(null);
    const timer = setTimeout(() => {
      if (stops.includes(made + 1)) setPlaying(null);
      void review.go(made + 1);
    }, MILLISECONDS_A_MOVE);
    return () => clearTimeout(timer);
  }, [isOn, made, `${stops}`]);
  function toggle(): void {
    if (made === length) void review.go(0);
    setPlaying(isOn ? null : review);
  }
  return (
    <IconButton
      icon={isOn ? "pause" : "play"}
      label={isOn ? text.coach.pause : text.coach.play}
      disabled={!length}
      onClick={toggle}
    />
  );
}

/** To see the hidden cards is help with that deal. */
function RevealButton({ review, disabled }: { review: Review; disabled: boolean }) {
  const hides = useAnswer(async () => hidesCards(await review.game.tableAt(0)), [review]);
  const revealed = review.revealed.value;
  async function toggle(): Promise<void> {
    await review.reveal(!revealed);
    await markHelped(review.record);
  }
  if (!hides) return null;
  return (
    <button
      type="button"
      class="round"
      aria-label={words.reveal}
      title={words.reveal}
      aria-pressed={revealed}
      disabled={disabled}
      onClick={toggle}
    >
      <Icon name="coach" />
    </button>
  );
}

/** Both outlast a preview, which takes the timeline's place. */
const findings = new WeakMap<Review, Finding>();
const agreedFor = signal<Review | null>(null);

function useFinding(review: Review, agreed: boolean): Finding {
  const [, redraw] = useState({});
  useEffect(() => {
    if (findings.has(review) && findings.get(review) !== "atStake") return;
    const questions = new AbortController();
    findings.delete(review);
    redraw({});
    void examine(review, agreed, questions.signal).then((found) => {
      if (questions.signal.aborted) return;
      review.explained ||= typeof found === "object";
      findings.set(review, found);
      redraw({});
    });
    return () => questions.abort();
  }, [review, agreed]);
  return findings.get(review) ?? "thinking";
}

export function Timeline({ review }: { review: Review }) {
  const { moves } = review.record;
  const agreed = agreedFor.value === review;
  const agree = () => {
    agreedFor.value = review;
  };
  const { made, view, before } = review.shown.value;
  const wanted = review.made.value;
  const finding = useFinding(review, agreed);
  const loss = typeof finding === "object" ? finding : null;
  const turn = loss?.winnable?.made === made && loss.lostAt === made + 1 ? loss.winnable : null;
  const analysis = useAnalysis(review);
  const decisions = analysis.decisions.value;
  const mistakes = decisions.map(({ mistake }) => mistake?.at);
  const mistake = mistakes.includes(made) ? decisionAt(decisions, made)?.mistake : undefined;
  const slider = useRef<HTMLInputElement>(null);
  useEffect(() => slider.current?.focus(), [review]);
  useEffect(() => {
    if (mistake) light(mistake.plan);
    else if (turn) felt.table?.lights.hint(turn.move);
    if (mistake || turn) felt.table?.lights.blame(moves[made] as string);
  });
  // While the deal is still being played, its cards are shown only once the coach has been asked.
  const isOver =
    finding !== "thinking" && finding !== "atStake" && (agreed || !isAtStake(review.record));
  const inWords = (move = "", table = view) => moveWords(table, move);
  const place = words.at(made, moves.length, made ? inWords(moves[made - 1], before) : undefined);
  const values = mistake && { ...chancesOf(mistake), move: inWords(moves[made]) };
  const remark = mistake
    ? `${text.format.say(teaching.analysis.mistake, { ...values })} ${causeOf(mistake)}`
    : remarkAt(decisions, made, !!turn);
  const said = turn ? text.coach.lostBy(inWords(moves[made]), inWords(turn.move)) : place;
  return (
    <section class="strip timeline" aria-label={words.title}>
      <div class="strip-line">
        <p>{mistake ? remark : said}</p>
        <div role="status" hidden={!!mistake}>
          {typeof finding === "object" && <LossMark loss={finding} review={review} />}
          {typeof finding === "string" && finding !== "atStake" && <p>{words.findings[finding]}</p>}
          {finding === "atStake" && (
            <button type="button" class="pill wordy" onClick={agree}>
              {words.findings.atStake}
            </button>
          )}
        </div>
      </div>
      <div class={mistake ? "strip-line pills" : "strip-line chance"}>
        {mistake ? <Mistaken review={review} mistake={mistake} /> : remark}
      </div>
      {factsOf(review.record).offers.solver && (
        <div class="strip-line summary">
          <Summary review={review} analysis={analysis} />
        </div>
      )}
      <div class="strip-line controls">
        <PlayButton review={review} stops={[loss?.winnable?.made, ...mistakes]} />
        <IconButton
          icon="back"
          label={words.previous}
          disabled={!made}
          onClick={() => review.go(wanted - 1)}
        />
        <div class="track">
          <Graph decisions={decisions} moves={moves.length} made={made} />
          {loss && loss.lostAt > 0 && (
            <span class="lost" style={{ left: `${(100 * (loss.lostAt - 0.5)) / moves.length}%` }} />
          )}
          <input
            ref={slider}
            type="range"
            aria-label={words.timeline}
            aria-valuetext={remark ? `${place}. ${remark}` : place}
            min={0}
            max={moves.length}
            value={wanted}
            onInput={(event) => review.go(event.currentTarget.valueAsNumber)}
          />
        </div>
        <IconButton
          icon="next"
          label={words.next}
          disabled={made === moves.length}
          onClick={() => review.go(wanted + 1)}
        />
        <RevealButton review={review} disabled={!isOver} />
      </div>
    </section>
  );
}

function LossMark({ loss: { winnable, lostAt }, review }: { loss: Loss; review: Review }) {
  if (!winnable) return <p>{lostAt ? words.lostSomewhere(lostAt) : words.never}</p>;
  const exact = lostAt === winnable.made + 1;
  return (
    <button type="button" class="pill" onClick={() => review.go(winnable.made)}>
      {exact ? words.lostAt(lostAt) : words.lostBetween(winnable.made + 1, lostAt)}
    </button>
  );
}
