import "./games.css";
import { useEffect, useState } from "preact/hooks";
import { picturePath } from "../../art/pictures";
import { dealsOf, type Grade, gradesOf, isListed } from "../../deals/lists";
import { gameNamed, HOUSE } from "../../engine/catalogue";
import { EngineFault } from "../../engine/engine";
import type { GameRecord, Variant } from "../../engine/types";
import { Button, Choice } from "../../kit/controls";
import { Dialog } from "../../kit/Dialog";
import { closeDialog, closing, openDialog } from "../../kit/dialogs";
import { isEnter } from "../../kit/keys";
import { ROOT } from "../../kit/root";
import { useAnswer } from "../../kit/useAnswer";
import { OptionChoices } from "../../play/choices";
import { restart } from "../../play/commands";
import {
  deal,
  dealAt,
  difficultyIn,
  finishOf,
  haveGame,
  loadAndResume,
  saveOf,
} from "../../play/dealer";
import { hasOwnMoves, isInPlay } from "../../play/life";
import type { Play } from "../../play/play";
import { factsOf, plainRecord, plainVariant } from "../../play/variants";
import type { Save } from "../../storage/saves";
import { extras } from "../../text/extras";
import { text } from "../../text/text";

/** The grades that this game's winnable deals come in; none until its list has loaded. */
function useGrades(variant: Variant): Grade[] {
  const [grades, setGrades] = useState<Grade[]>([]);
  useEffect(() => {
    gradesOf(variant).then(setGrades, () => setGrades([]));
  }, [variant]);
  return grades;
}

/** What dealing would do to a game that has moves. */
function useCost(save: Save | null | undefined): "win" | "loss" | "replay" {
  const settled = useAnswer(
    async () => save && (await haveGame(save.record.game)) && finishOf(save),
    [save?.id, save?.touched],
  );
  return settled ? "win" : save && isInPlay(save) ? "loss" : "replay";
}

export function NewGame({ play, ...props }: { play: Play; variant: Variant }) {
  const { game } = props.variant;
  const [variant, setVariant] = useState(() => plainVariant(props.variant));
  const [difficulty, setDifficulty] = useState(() => difficultyIn(game));
  const grades = useGrades(variant);
  // Where this game has other grades than the last one, the middle one stands in.
  const grade =
    difficulty && (grades.includes(difficulty) ? difficulty : grades[(grades.length - 1) >> 1]);
  const [unfolded, setUnfolded] = useState(() => !saveOf(variant));
  const [number, setNumber] = useState("");
  const [refused, setRefused] = useState(false);
  const words = extras.newGame;
  const { solver } = factsOf(variant).offers;
  const winnable = solver && !!difficulty && !number.trim();
  const save = saveOf(variant);
  const atStake = save && hasOwnMoves(save) ? save : null;

  const cost = useCost(atStake);

  async function start(): Promise<void> {
    if (!(await haveGame(variant.game))) return closeDialog();
    try {
      const typed = number.normalize("NFKC").trim();
      if (typed) await deal(await plainRecord({ ...variant, deal: typed }));
      else await dealAt(variant, winnable ? (grade ?? difficulty) : undefined);
      // Only now, or a quick tap would land on the game that is about to go.
      closeDialog();
    } catch (fault) {
      if (!(fault instanceof EngineFault)) throw fault;
      setRefused(true);
    }
  }

  const chosen = [
    text.options(variant),
    winnable && grade ? text.grades[grade] : number.trim() || words.random,
  ];
  return (
    <Dialog title={words.title} look="choices">
      <div class="dealing">
        <div class="chosen">
          {!variant.rules && (
            <img src={ROOT + picturePath(variant.game, "plain")} alt="" width="96" height="63" />
          )}
          <p>
            <strong>{text.nameOf(variant)}</strong>
            <small>{text.game(variant.game).blurb}</small>
          </p>
        </div>
        {atStake && (
          <p class="warning">{words.cost[cost](variant.game, text.progressOf(atStake))}</p>
        )}
        <Button primary focus={!atStake} onClick={start}>
          {words.deal}
        </Button>
        {save?.id === play.save.id
          ? play.made > 0 && <Button onClick={closing(restart)}>{words.restart}</Button>
          : atStake && (
              <Button onClick={closing(() => loadAndResume(atStake))}>{words.resume}</Button>
            )}
        <Button onClick={() => openDialog({ name: "games" })}>{words.otherGame}</Button>
        {gameNamed(game)?.family === HOUSE.family && (
          <Button onClick={() => openDialog({ name: "house", variant })}>
            {text.houses.change}
          </Button>
        )}
      </div>
      {/* A game's first deal is the time to see its options. */}
      <details
        class="folded"
        open={unfolded}
        onToggle={(event) => setUnfolded(event.currentTarget.open)}
      >
        <summary>
          {words.options} <small>{chosen.filter(Boolean).join(" · ")}</small>
        </summary>
        <div>
          <OptionChoices variant={variant} onChange={setVariant} />
          {solver && (
            <Choice
              label={words.cards}
              values={[false, true]}
              value={winnable}
              name={(each) => (each ? text.grades.winnable : words.random)}
              onChange={(each) => {
                setDifficulty(each ? (difficulty ?? "medium") : undefined);
                if (each) setNumber("");
              }}
            />
          )}
          {winnable && grade && grades.length > 1 && (
            <Choice
              label={words.difficulty}
              values={grades}
              value={grade}
              name={(each) => text.grades[each]}
              onChange={(each: Grade) => setDifficulty(each)}
            />
          )}
          {winnable && isListed("graded", dealsOf(variant)?.list) && <p>{words.fair}</p>}
          <label class="field">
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
                if (!isEnter(event)) return;
                event.preventDefault(); // or the same key would press whatever gets the focus next
                void start();
              }}
            />
          </label>
          {refused && (
            <p class="warning" role="alert">
              {words.badNumber}
            </p>
          )}
        </div>
      </details>
    </Dialog>
  );
}

export function GiveUp({ record, proceed }: { record: GameRecord; proceed(): void }) {
  const words = extras.giveUp;
  const save = saveOf(record);
  const cost = useCost(save);
  const actions = (
    <>
      <Button onClick={closing(proceed)}>{words.proceed[cost]}</Button>
      <Button primary focus onClick={closeDialog}>
        {words.keep}
      </Button>
    </>
  );
  return (
    <Dialog title={words.title[cost]} look="narrow" actions={actions}>
      <p>
        {save && words.explain[cost](text.deal(record.deal), record.game, text.progressOf(save))}
      </p>
    </Dialog>
  );
}
