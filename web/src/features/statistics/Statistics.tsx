import "./statistics.css";
import { useMemo, useState } from "preact/hooks";
import type { Tally, Statistics as Totals, Variant } from "../../engine/types";
import { Figures } from "../../kit/controls";
import { Dialog } from "../../kit/Dialog";
import { DrawChoice, GameChoice, lastVariant } from "../../play/choices";
import { resultsOf, statistics } from "../../play/statistics";
import { useHistory } from "../../play/useHistory";
import { text } from "../../text/en";
import { Weeks } from "./Weeks";

export function Statistics(props: { variant: Variant }) {
  const [variant, setVariant] = useState(props.variant);
  const results = useHistory();
  const totals = useMemo(
    () => results && statistics(resultsOf(results, variant)),
    [results, variant],
  );
  return (
    <Dialog title={text.statistics.title}>
      <GameChoice value={variant.game} onChange={(game) => setVariant(lastVariant(game))} />
      <DrawChoice
        game={variant.game}
        value={variant.draw}
        onChange={(draw) => setVariant({ ...variant, draw })}
      />
      {totals && <Summary totals={totals} />}
    </Dialog>
  );
}

const rate = ({ played, won }: Tally) => (played ? text.percent(won / played) : text.none);

function Summary({ totals }: { totals: Totals }) {
  const words = text.statistics;
  return (
    <>
      <Figures
        figures={[
          [words.played, text.number(totals.played)],
          [words.won, text.number(totals.won)],
          [words.winRate, rate(totals)],
          [words.streak, text.number(totals.streak)],
          [words.longestStreak, text.number(totals.longestStreak)],
          [words.fewestMoves, totals.fewestMoves ? text.number(totals.fewestMoves) : text.none],
        ]}
      />
      <Figures
        figures={[
          [words.randomRate, rate(totals.random)],
          [words.winnableRate, rate(totals.winnable)],
          [words.markedWins, text.number(totals.markedWins)],
        ]}
      />
      <h3>{words.bestTimes}</h3>
      {totals.bestTimes.length ? (
        <ol class="times">
          {totals.bestTimes.map((seconds, rank) => (
            <li key={rank}>{text.time(seconds)}</li>
          ))}
        </ol>
      ) : (
        <p class="aside">{words.noWins}</p>
      )}
      {totals.markedWins > 0 && <p class="aside">{words.explainMarked}</p>}
      {totals.played > 0 && <Weeks weeks={totals.weeks} />}
    </>
  );
}
