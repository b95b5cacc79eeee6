import "./settings.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import { backSvg, faceSvg } from "../../art/cards";
import { printFor } from "../../art/indices";
import { Choice } from "../../kit/controls";
import { Dialog } from "../../kit/Dialog";
import { CHOICES, type Settings as Chosen, changeSettings, settings } from "../../storage/settings";
import { sound } from "../../table/sounds";
import { text } from "../../text/text";
import { LanguageChoice } from "./LanguageChoice";

const words = text.settings;

function Several({ name }: { name: keyof typeof words.choices }) {
  const { label, values } = words.choices[name];
  return (
    <Choice<string>
      label={label}
      look="stacked"
      values={CHOICES[name]}
      value={settings.value[name]}
      name={(value) => (values as Record<string, string>)[value]}
      onChange={(value) => changeSettings({ [name]: value } as Partial<Chosen>)}
    />
  );
}

function Switch({ name }: { name: keyof typeof words.switches }) {
  return (
    <label class="switch">
      {words.switches[name]}
      <input
        type="checkbox"
        checked={settings.value[name]}
        onChange={(event) => {
          changeSettings({ [name]: event.currentTarget.checked });
          if (name === "sounds") sound("home");
        }}
      />
    </label>
  );
}

/** A few cards on the felt, as the settings make them. */
function Preview() {
  const look = { ...settings.value, print: printFor(60, settings.value.largeIndices) };
  const drawings = [backSvg(look), ...["QH", "7C", "TD", "KS"].map((card) => faceSvg(card, look))];
  const cards = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (cards.current)
      cards.current.innerHTML = drawings.map((svg) => `<div>${svg}</div>`).join("");
  });
  return <div class="preview" ref={cards} />;
}

export function Settings() {
  return (
    <Dialog title={words.title} reading>
      <Preview />
      <Several name="table" />
      <Several name="suits" />
      <Several name="back" />
      <Several name="speed" />
      <div>
        <Switch name="largeIndices" />
        <Switch name="leftHanded" />
        <Switch name="stockAtTop" />
        <Switch name="tapTwice" />
        <Switch name="autoUp" />
        <Switch name="sounds" />
        <Switch name="score" />
        <Switch name="vegasTotal" />
        <Switch name="hideCounters" />
        <Switch name="lamp" />
        <Switch name="gentleHints" />
        <Switch name="deadEnds" />
        <Switch name="letterKeys" />
      </div>
      <LanguageChoice />
    </Dialog>
  );
}
