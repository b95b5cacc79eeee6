/** Controls that choose a game and its options. */
import { GAMES, type GameOption, gameNamed } from "../engine/catalogue";
import type { GameName, Variant } from "../engine/types";
import { Choice } from "../kit/controls";
import { text } from "../text/text";
import { saveOf } from "./dealer";
import { factsOf, plainVariant } from "./variants";

/** The options that this game was last played with. */
export const lastVariant = (game: GameName): Variant =>
  plainVariant(saveOf(game)?.record ?? { game });

interface GameChoiceProps {
  value: GameName;
  games?: GameName[];
  onChange(game: GameName): void;
}

export function GameChoice({ games = GAMES.map(({ name }) => name), ...rest }: GameChoiceProps) {
  const name = (game: GameName) => text.game(game).name;
  return (
    <Choice label={text.newGame.game} hideLabel look="games" values={games} name={name} {...rest} />
  );
}

interface OptionChoicesProps {
  variant: Variant;
  only?(option: GameOption): boolean;
  onChange(variant: Variant): void;
}

/** A row for each option that has values to choose from. */
export function OptionChoices({ variant, only = () => true, onChange }: OptionChoicesProps) {
  const options = gameNamed(variant.game)?.options.filter(({ values }) => values.length > 1) ?? [];
  return (
    <>
      {options.filter(only).map(({ name, values }) => {
        const words = text.option(name);
        return (
          <Choice
            key={`${variant.game} ${name}`}
            label={words?.label ?? name}
            values={values.toSorted((a, b) => Number(a) - Number(b) || 0)}
            value={factsOf(variant).options[name] ?? null}
            name={(value) => words?.values[`${value}`]}
            onChange={(value) => onChange(plainVariant({ ...variant, [name]: value }))}
          />
        );
      })}
    </>
  );
}

/** The game and those of its options that have statistics of their own. */
export function VariantChoice(props: Omit<OptionChoicesProps, "only"> & { games?: GameName[] }) {
  const { variant, games, onChange } = props;
  return (
    <>
      <GameChoice
        value={variant.game}
        games={games}
        onChange={(game) => onChange(lastVariant(game))}
      />
      <OptionChoices variant={variant} only={({ splits }) => splits} onChange={onChange} />
    </>
  );
}
