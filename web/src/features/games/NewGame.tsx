import { useEffect, useState } from "preact/hooks";
import { type Grade, gradedDeals } from "../../deals/lists";
import { EngineFault } from "../../engine/engine";
import type { GameName, GameRecord, Variant } from "../../engine/types";
import { Button, Choice, DrawChoice, GameChoice } from "../../kit/controls";
import { Dialog } from "../../kit/Dialog";
import { closeDialog, closing } from "../../kit/dialogs";
import { restart } from "../../play/commands";
import { deal, dealAt, games, plainRecord, resume, saveOf, variantOf } from "../../play/dealer";
import type { Play } from "../../play/play";
import { isAtStake } from "../../storage/saves";
import { text } from "../../text/en";
import { progressOf } from "./Games";

/** The options that this game was last played with. */
export function lastVariant(game: GameName): Variant {
  return variantOf(saveOf(game)?.record ?? plainRecord({ game, deal: 1 }));
}

/** The grades that this game's winnable deals come in; none until its list has loaded. */
function useGrades(variant: Variant): Grade[] {
  const [grades, setGrades] = useState<Grade[]>([]);
  useEffect(() => {
    gradedDeals(variant).then(
      (lists) => setGrades([...lists.keys()]),
      () => setGrades([]),
    );
  }, [variant]);
  return grades;
}

export function NewGame({ play, game }: { play: Play; game: GameName }) {
  const [variant, setVariant] = useState(() => lastVariant(game));
  const [difficulty, setDifficulty] = useState(() => saveOf(game)?.difficulty);
  const grades = useGrades(variant);
  // Where this game has other grades than the last one, the middle one stands in.
  const grade =
    difficulty && (grades.includes(difficulty) ? difficulty : grades[grades.length >> 1]);
  const [number, setNumber] = useState("");
  const [refused, setRefused] = useState(false);
  const words = text.newGame;
  const redeals = games().find(({ name }) => name === variant.game)?.redeals ?? [];
  const save = saveOf(variant.game);
  const atStake = save && isAtStake(save) ? save : null;

  function start(): void {
    try {
      if (!difficulty && number.trim()) deal(plainRecord({ ...variant, deal: number }));
      else void dealAt(variant, grade ?? difficulty);
      closeDialog();
    } catch (fault) {
      if (!(fault instanceof EngineFault)) throw fault;
      setRefused(true);
    }
  }

  const actions = (
    <>
      {atStake && <p class="warning">{words.atStake(variant.game, progressOf(atStake))}</p>}
      {save?.id === play.save.id
        ? play.made > 0 && <Button onClick={closing(restart)}>{words.restart}</Button>
        : atStake && <Button onClick={closing(() => resume(atStake))}>{words.resume}</Button>}
      <Button primary focus={!atStake} onClick={start}>
        {words.deal}
      </Button>
    </>
  );
  return (
    <Dialog title={words.title} actions={actions}>
      <GameChoice value={variant.game} onChange={(chosen) => setVariant(lastVariant(chosen))} />
      <p class="aside">{text.gameBlurbs[variant.game]}</p>
      <DrawChoice
        game={variant.game}
        value={variant.draw}
        onChange={(draw) => setVariant({ ...variant, draw })}
      />
      {redeals.length > 1 && (
        <Choice
          label={words.redeal}
          values={redeals}
          value={variant.redeal ?? "keep"}
          name={(redeal) => words.redeals[redeal]}
          onChange={(redeal) => setVariant({ ...variant, redeal })}
        />
      )}
      <Choice
        label={words.cards}
        values={[false, true]}
        value={!!difficulty}
        name={(winnable) => (winnable ? text.grades.winnable : words.random)}
        onChange={(winnable) => setDifficulty(winnable ? "medium" : undefined)}
      />
      {grade && grades.length > 1 && (
        <Choice
          label={words.difficulty}
          values={grades}
          value={grade}
          name={(each) => text.grades[each]}
          onChange={(each: Grade) => setDifficulty(each)}
        />
      )}
      <label class="field" hidden={!!difficulty}>
        <span>{words.number}</span>
        <input
          inputMode="numeric"
          autocomplete="off"
          placeholder={words.anyNumber}
          value={number}
          aria-invalid={refused}
          onInput={(event) => {
            setNumber(event.currentTarget.value);
            setRefused(false);
          }}
          onKeyDown={(event) => {
            if (event.key !== "Enter") return;
            event.preventDefault(); // or the same key would press whatever gets the focus next
            start();
          }}
        />
      </label>
      {refused && (
        <p class="warning" role="alert">
          {words.badNumber}
        </p>
      )}
    </Dialog>
  );
}

export function GiveUp({ record, proceed }: { record: GameRecord; proceed(): void }) {
  const words = text.giveUp;
  const save = saveOf(record.game);
  const actions = (
    <>
      <Button onClick={closing(proceed)}>{words.proceed}</Button>
      <Button primary focus onClick={closeDialog}>
        {words.keep}
      </Button>
    </>
  );
  return (
    <Dialog title={words.title} look="narrow" actions={actions}>
      <p>{save && words.explain(text.deal(record.deal), record.game, progressOf(save))}</p>
    </Dialog>
  );
}
