import { useMemo, useState } from "preact/hooks";
import type { Statistics as Totals, Variant } from "../engine/types";
import { resultsOf, statistics } from "../play/statistics";
import { text } from "../text/en";
import { DrawChoice, Figures, GameChoice } from "./controls";
import { Dialog } from "./Dialog";
import { lastVariant } from "./NewGame";
import { useResults } from "./useResults";

export function Statistics(props: { variant: Variant }) {
  const [variant, setVariant] = useState(props.variant);
  const results = useResults();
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

function Summary({ totals }: { totals: Totals }) {
  const words = text.statistics;
  return (
    <>
      <Figures
        figures={[
          [words.played, text.number(totals.played)],
          [words.won, text.number(totals.won)],
          [words.winRate, totals.played ? text.percent(totals.won / totals.played) : text.none],
          [words.streak, text.number(totals.streak)],
          [words.longestStreak, text.number(totals.longestStreak)],
          [words.fewestMoves, totals.fewestMoves ? text.number(totals.fewestMoves) : text.none],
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
    </>
  );
}
