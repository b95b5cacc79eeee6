/** Copies a game from real cards or another app: by the keypad, or as pasted text. */
import "./enter.css";
import { useState } from "preact/hooks";
import { gameNamed } from "../../engine/catalogue";
import { ask } from "../../engine/engine";
import type { GameName, Variant } from "../../engine/types";
import { Row } from "../../kit/controls";
import { Dialog } from "../../kit/Dialog";
import { closeDialog, openDialog } from "../../kit/dialogs";
import { useAnswer } from "../../kit/useAnswer";
import { GameChoice, OptionChoices } from "../../play/choices";
import { FIRST_GAME, factsOf, plainVariant } from "../../play/variants";
import type { Guides } from "../../text/guides";
import { text } from "../../text/text";
import { type Draft, entered, keepEntered } from "./draft";
import { Keypad } from "./Keypad";
import { Paste, type Reader } from "./Paste";
import { blank, type Form, hides, isBegun, resumed, type Sheet } from "./sheet";
import { advise, haveCode, play } from "./start";

interface Props {
  variant: Variant;
  guides: Guides;
  Reader: Reader;
}

const canEnter = (game: GameName) =>
  gameNamed(game)?.kind !== "osmosis" && factsOf({ game }).offers.hints;

async function formOf(variant: Variant): Promise<Form | undefined> {
  if (await haveCode(variant.game)) return ask("entry", "form", { ...variant, deal: 1 });
  closeDialog();
}

export function Enter({ guides, Reader, ...props }: Props) {
  const words = guides.entry;
  const [variant, setVariant] = useState(() =>
    plainVariant(canEnter(props.variant.game) ? props.variant : { game: FIRST_GAME }),
  );
  const [draft, setDraft] = useState<Draft | null>(null);
  const [pasting, setPasting] = useState(false);
  const [known, setKnown] = useState(false);
  const mayKnow = useAnswer(async () => {
    const form = await formOf(variant);
    return form && hides(form);
  }, [variant]);

  async function begin(fresh: boolean): Promise<void> {
    const form = await formOf(variant);
    if (form) setDraft({ variant, sheet: blank(form, fresh, known) });
  }

  async function goOn(last: Draft): Promise<void> {
    const form = await formOf(last.variant);
    if (form) setDraft({ ...last, sheet: resumed(form, last.sheet) });
  }

  if (draft) {
    const change = (how: (sheet: Sheet) => Sheet) =>
      setDraft((last) => {
        const changed = last && { ...last, sheet: how(last.sheet) };
        if (changed && isBegun(changed.sheet)) keepEntered({ draft: changed });
        return changed;
      });
    return <Keypad {...draft} guides={guides} onChange={change} onPlay={play} onAdvise={advise} />;
  }
  if (pasting) {
    return (
      <Dialog title={words.paste} firm>
        <Paste likely={variant} guides={guides} Reader={Reader} />
      </Dialog>
    );
  }
  const { draft: unfinished, advised } = entered();
  return (
    <Dialog title={text.houses.enter}>
      <p>{words.known}</p>
      <GameChoice value={variant} only={canEnter} onChange={setVariant} />
      <OptionChoices variant={variant} onChange={setVariant} />
      <div class="rows">
        {advised && (
          <Row
            icon="hint"
            label={words.advice.goOn}
            detail={`${text.variant(advised.record)} · ${text.moves(advised.record.moves.length)}`}
            onClick={() => openDialog({ name: "advice" })}
          />
        )}
        {unfinished && (
          <Row
            icon="play"
            label={words.goOn}
            detail={text.variant(unfinished.variant)}
            onClick={() => goOn(unfinished)}
          />
        )}
        <Row icon="new" label={words.deal} onClick={() => begin(true)} />
        <Row icon="history" label={words.position} onClick={() => begin(false)} />
        <Row icon="edit" label={words.paste} onClick={() => setPasting(true)} />
      </div>
      <label class={mayKnow === false ? "knows spare" : "knows"}>
        <input type="checkbox" checked={known} onChange={() => setKnown(!known)} />
        {words.knowsAll}
      </label>
    </Dialog>
  );
}
