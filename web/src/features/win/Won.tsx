import "./win.css";
import { Button, Figures } from "../../kit/controls";
import { Dialog } from "../../kit/Dialog";
import { dayNumber, localDay } from "../../kit/days";
import { closing, openDialog } from "../../kit/dialogs";
import { useAnswer } from "../../kit/useAnswer";
import { metChallenges } from "../../play/challenges/met";
import { newGame } from "../../play/commands";
import { dailyStreaks, daysWon, trophies } from "../../play/daily/days";
import { playDay } from "../../play/daily/deals";
import { gamesOfDay, variantOn, winsOn } from "../../play/daily/five";
import { usePar } from "../../play/daily/par";
import { shareWin } from "../../play/daily/share";
import { dealAgain } from "../../play/dealer";
import { isEntered } from "../../play/history";
import { stageOf } from "../../play/life";
import { newlyEarned } from "../../play/medals/achievements";
import { deedsIn } from "../../play/medals/deeds";
import type { Play } from "../../play/play";
import { tellWinAgain } from "../../play/presenter";
import { openReview } from "../../play/review";
import { carriesTotal, scoreInWords, scoreOf } from "../../play/score";
import { resultsOf, statistics } from "../../play/statistics";
import { useHistory } from "../../play/useHistory";
import { factsOf } from "../../play/variants";
import { Comparison } from "../../play/versus/Comparison";
import { useMatch } from "../../play/versus/useMatch";
import { moveCount, type Result } from "../../storage/results";
import type { Save } from "../../storage/saves";
import { extras } from "../../text/extras";
import { text } from "../../text/text";

const words = text.won;

/** The lines that say what a daily win has earned. */
async function earnedByDay(result: Result, listed: Result[]) {
  const others = listed.filter((other) => other !== result);
  const [days, most] = await dailyStreaks(listed, localDay());
  const [, mostBefore] = await dailyStreaks(others, localDay());
  const isTrophy = trophies(daysWon(listed)).length > trophies(daysWon(others)).length;
  const lines = [
    days > 1 && most > mostBefore && words.longestRun,
    isTrophy && text.daily.trophy(result.daily as string),
  ];
  return { days, lines };
}

/** What a win means beside the other outcomes. */
async function standingOf(save: Save, listed: Result[]) {
  const outcomes = resultsOf(listed, save.record);
  const totals = await statistics(outcomes);
  const result = outcomes.find(({ game_id }) => game_id === save.id);
  const before = await statistics(outcomes.filter((other) => other !== result));
  const earned = result?.daily ? await earnedByDay(result, listed) : null;
  const met = await metChallenges();
  const [fastest = 0] = before.bestTimes;
  const records = [
    ...(earned?.lines ?? []),
    totals.bestTimes[0] === save.seconds &&
      Math.floor(save.seconds) < Math.floor(fastest) &&
      words.bestTime,
    result &&
      totals.fewestMoves === moveCount(result) &&
      moveCount(result) < (before.fewestMoves ?? 0) &&
      words.fewestMoves,
    ...newlyEarned(
      await deedsIn(
        listed.filter((other) => other !== result),
        met,
      ),
      await deedsIn(listed, met),
    ),
  ].filter((line) => typeof line === "string");
  const mark = result?.helped
    ? words.helped
    : totals.wonBefore.includes(save.id) && words.wonBefore;
  const replay = stageOf(save) === "replay";
  return {
    result,
    streak: earned?.days ?? totals.streak,
    records: replay ? [] : records,
    mark: isEntered(save.record) ? words.entered : replay ? words.replay : mark,
  };
}

/** The first of the day's games that is still to win. */
function nextDaily(day: number, listed: Result[]) {
  const won = winsOn({ day, listed }).map(({ record }) => record.game);
  const game = gamesOfDay(day).find((each) => !won.includes(each));
  return game && (() => playDay(variantOn({ day, listed }, game), day));
}

/** A handler for a dialog after which the win's comes back. */
const aside = (open: () => unknown) => async () => {
  await open();
  tellWinAgain();
};

export function Won({ play }: { play: Play }) {
  const { save } = play;
  const { record, seconds, daily } = save;
  const listed = useHistory();
  const standing = useAnswer(() => listed && standingOf(save, listed), [listed, save]);
  const par = usePar(daily ? record : undefined);
  const score = factsOf(record).offers.score && scoreInWords(record, play.score);
  const takesSkill = factsOf(record).offers.solver;
  const figures: [string, string][] = [
    [words.time, text.time(seconds)],
    [words.moves, text.number(play.made)],
  ];
  if (daily && takesSkill) figures.push([text.daily.par, par ? text.number(par) : text.none]);
  if (score) figures.push([words.score, score]);
  if (!isEntered(record)) {
    figures.push([
      daily ? text.daily.streak : words.streak,
      standing ? text.number(standing.streak) : text.none,
    ]);
  }
  const total = carriesTotal(play) && scoreOf(play);

  const next = daily && listed && nextDaily(dayNumber(daily), listed);
  const win = standing?.result;
  const match = useMatch(record, listed);
  const again = isEntered(record) ? newGame : closing(() => dealAgain(save));
  const actions = (
    <>
      {takesSkill && (
        <Button onClick={() => openReview(record, win ?? save)}>{text.review.title}</Button>
      )}
      {daily ? (
        <Button disabled={!win} onClick={aside(() => win && listed && shareWin(win, listed, par))}>
          {text.buttons.share}
        </Button>
      ) : (
        <Button onClick={aside(() => openDialog({ name: "statistics" }))}>
          {text.menu.statistics}
        </Button>
      )}
      {takesSkill && (
        <Button onClick={aside(() => openDialog({ name: "beat", game: save.id }))}>
          {match ? extras.versus.reply : extras.versus.title}
        </Button>
      )}
      {daily && <Button onClick={again}>{words.again}</Button>}
      {daily ? (
        <Button primary focus onClick={next || (() => openDialog({ name: "daily" }))}>
          {next || !listed ? text.daily.next : text.daily.calendar}
        </Button>
      ) : (
        <Button primary focus onClick={again}>
          {words.again}
        </Button>
      )}
    </>
  );
  return (
    <Dialog title={words.title} look="won" modeless actions={actions}>
      <p class="aside">
        {daily && <strong>{words.daily(daily)}</strong>}
        {standing?.mark || text.variant(record)}
      </p>
      {standing?.records.map((line) => (
        <p class="record" key={line}>
          {line}
        </p>
      ))}
      {match ? <Comparison {...match} /> : <Figures figures={figures} />}
      {total && <p class="aside">{words.total(total.figure)}</p>}
      {par && (
        <p class={play.made > par ? "aside" : "record"}>{words.againstPar(play.made - par)}</p>
      )}
    </Dialog>
  );
}
