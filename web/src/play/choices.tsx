/** Controls that choose a game and its options. */
import type { GameName, Variant } from "../engine/types";
import { Choice } from "../kit/controls";
import { text } from "../text/en";
import { saveOf } from "./dealer";
import { games, plainRecord, variantOf } from "./variants";

/** The options that this game was last played with. */
export function lastVariant(game: GameName): Variant {
  return variantOf(saveOf(game)?.record ?? plainRecord({ game, deal: 1 }));
}

export function GameChoice(props: { value: GameName; onChange(game: GameName): void }) {
  const names = games().map(({ name }) => name);
  const name = (game: GameName) => text.games[game];
  return (
    <Choice
      label={text.newGame.game}
      hideLabel
      look="games"
      values={names}
      name={name}
      {...props}
    />
  );
}

export function DrawChoice(props: { game: GameName; value: number; onChange(draw: number): void }) {
  const draws = games().find(({ name }) => name === props.game)?.draws ?? [];
  return <Choice label={text.newGame.draw} values={draws.toSorted()} name={text.draw} {...props} />;
}
