/** The editor of house rules. The table behind it shows their deal. */
import "./house.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { HOUSE } from "../../engine/catalogue";
import { ask, EngineFault } from "../../engine/engine";
import type { Variant } from "../../engine/types";
import { randomDeal } from "../../kit/chance";
import { Button } from "../../kit/controls";
import { Dialog } from "../../kit/Dialog";
import { closeDialog } from "../../kit/dialogs";
import { notify } from "../../kit/notices";
import { useAnswer } from "../../kit/useAnswer";
import { dealLink } from "../../play/address";
import { dealAsking, haveGame } from "../../play/dealer";
import { sentencesOf } from "../../play/guides";
import { type HouseSet, plainName, saveSet, setOf, shelve, unusedName } from "../../play/houses";
import { LinkBox } from "../../play/LinkBox";
import { preview, showPreview } from "../../play/preview";
import { factsOf, plainVariant, sameVariant } from "../../play/variants";
import { LONGEST_NAME } from "../../storage/facts";
import type { Guides } from "../../text/guides";
import { text } from "../../text/text";
import { type Editable, Fields } from "./Fields";
import { Meter } from "./Meter";

interface Props {
  variant: Variant;
  guides: Guides;
}

export function House(props: Props) {
  const editable = useAnswer(async () => {
    if (!(await haveGame(HOUSE.name))) return void closeDialog();
    return ask<Editable>("editable", { ...plainVariant(props.variant), deal: 1 });
  }, []);
  return editable ? <Editor {...props} editable={editable} /> : null;
}

function Editor({ variant, guides, editable }: Props & { editable: Editable }) {
  const words = guides.house;
  const { say } = text.format;
  const [edited] = useState(() => setOf(variant));
  const [usualName] = useState(() =>
    variant.rules
      ? (edited?.given ?? text.nameOf(variant))
      : unusedName(say(words.myGame, { game: text.nameOf(variant) })),
  );
  const [typed, setTyped] = useState(usualName);
  const [deal] = useState(randomDeal);
  const [rules, setRules] = useState(editable.rules);
  const [checked, setChecked] = useState<{ rules: object; fault?: string }>();
  useEffect(() => {
    const draft = { game: HOUSE.name, rules, deal };
    showPreview(draft).then(
      () => setChecked({ rules }),
      (error) => {
        if (!(error instanceof EngineFault)) throw error;
        setChecked({ rules, fault: say(words.cannot, { cause: text.cause(error) }) });
      },
    );
  }, [rules]);
  useEffect(() => () => void showPreview(null), []);

  const shown = preview.value;
  const record = checked?.fault ? undefined : shown?.record;
  const ready = checked?.rules === rules ? record : undefined;
  const sentences = useAnswer(
    () => shown && sentencesOf(shown.record),
    [shown && factsOf(shown.record).key],
  );
  const read = sentences && guides.rulesIn(sentences);
  // Rules that the player has named already are that set, which only its own editor renames.
  const twin = record && !sameVariant(record, variant) ? setOf(record) : undefined;
  const name = twin?.given ?? (plainName(typed) || usualName);
  const [sharing, setSharing] = useState(0);
  const link = useRef<HTMLDivElement>(null);
  useEffect(() => link.current?.scrollIntoView({ block: "nearest" }), [sharing]);

  function play(): void {
    if (!ready) return;
    if (edited?.given === name && !sameVariant(edited.variant, ready)) shelve(edited);
    saveSet(ready, name);
    closeDialog();
    void dealAsking(ready);
  }

  function remove(set: HouseSet): void {
    shelve(set);
    closeDialog();
    const undo = { label: text.buttons.undoShort, run: () => saveSet(set.variant, set.given) };
    // Once the table is back, which clears the notices.
    void showPreview(null);
    notify(say(words.removed, { name: set.name }), { actions: [undo] });
  }

  const actions = (
    <>
      <Button disabled={!ready} onClick={() => setSharing(sharing + 1)}>
        {text.buttons.share}
      </Button>
      <Button primary disabled={!ready} onClick={play}>
        {words.save}
      </Button>
    </>
  );
  return (
    <Dialog title={text.houses.change} look="house" actions={actions} firm>
      <div class="outlook">
        {record && <Meter key={factsOf(record).key} record={record} guides={guides} />}
        {checked?.fault && (
          <p class="warning" role="alert">
            {checked.fault}
          </p>
        )}
      </div>
      {sharing > 0 && record && (
        <div ref={link}>
          <LinkBox link={dealLink(record, name)} />
        </div>
      )}
      {editable.dropped.map((rule) => (
        <p class="warning" key={rule}>
          {words.dropped[rule]}
        </p>
      ))}
      <label class="field">
        <span>{words.name}</span>
        <input
          autocomplete="off"
          maxLength={LONGEST_NAME}
          disabled={!!twin}
          value={twin?.name ?? typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      {twin && <p class="aside">{say(words.twin, { name: twin.name })}</p>}
      <Fields
        {...editable}
        rules={rules}
        guides={guides}
        hasStock={!!shown?.view.piles.some(({ kind, gathers }) => kind === "stock" && !gathers)}
        onChange={(changes) => setRules((last) => ({ ...last, ...changes }))}
      />
      <details class="folded">
        <summary>{words.read}</summary>
        <div class="prose">
          <ul>
            {read &&
              [read.aim, read.layout, ...read.rules].map((line) => <li key={line}>{line}</li>)}
          </ul>
        </div>
      </details>
      {edited && !edited.shelved && (
        <>
          <p class="aside">{words.replaces}</p>
          <Button onClick={() => remove(edited)}>{words.remove}</Button>
        </>
      )}
    </Dialog>
  );
}
