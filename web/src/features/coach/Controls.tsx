/** The lamp, and the coach's buttons when they are asked for. */
import { IconButton } from "../../kit/controls";
import { Icon } from "../../kit/Icon";
import { current } from "../../play/current";
import type { Play } from "../../play/play";
import { changeSettings, settings } from "../../storage/settings";
import { text } from "../../text/text";
import {
  askOnce,
  canTakeBack,
  coachOpen,
  consult,
  lamp,
  onShuffles,
  takeMeBack,
  winningMove,
  working,
} from "./advice";
import { lampMayShine } from "./consent";
import { changeSpeed, showing, showMe, speed, step, stopShowing, togglePause } from "./show";

const words = text.coach;

export function Controls({ play }: { play: Play }) {
  const open = coachOpen.value || !!showing.value;
  const spared = settings.value.lamp && !lampMayShine(play.save);
  return (
    <section class="strip coach" aria-label={words.title}>
      <div class="strip-line">
        <Lamp />
        {spared && <Pill label={words.useLamp} onClick={() => consult()} />}
        {open && !spared && <LampSwitch />}
        {!open && canTakeBack() && <Pill label={words.takeBack} onClick={takeMeBack} />}
      </div>
      {open && (
        <div class="strip-line pills">
          {showing.value ? <ShowControls paused={showing.value.paused} /> : <Questions />}
        </div>
      )}
    </section>
  );
}

function Pill({ label, ...rest }: { label: string; disabled?: boolean; onClick(): unknown }) {
  return (
    <button type="button" class="pill" {...rest}>
      {label}
    </button>
  );
}

const SHAPES = {
  won: "winnable",
  winnable: "winnable",
  unwinnable: "unwinnable",
  spoilt: "unwinnable",
  hopeless: "unwinnable",
  unknown: "unknown",
  missing: "unknown",
  thinking: "thinking",
} as const;

function Lamp() {
  const verdict = working.value ? "thinking" : lamp.value;
  const shape = verdict && SHAPES[verdict];
  const [sees, costs] = onShuffles()
    ? [words.seesShuffles, words.shufflesCost]
    : [words.sees, words.costs];
  const unlit = current.value?.save.helped ? sees : costs;
  return (
    <p class={`lamp ${shape ?? "unlit"}`} role="status">
      {shape && <Icon name={shape} />}
      {verdict ? words.verdicts[verdict] : unlit}
    </p>
  );
}

function LampSwitch() {
  return (
    <label class="lamp-switch">
      <input
        type="checkbox"
        checked={settings.value.lamp}
        onChange={(event) => changeSettings({ lamp: event.currentTarget.checked })}
      />
      {words.lamp}
    </label>
  );
}

function Questions() {
  const disabled = current.value?.isWon;
  return (
    <>
      <Pill label={words.ask} disabled={disabled} onClick={askOnce} />
      <Pill label={words.winningMove} disabled={disabled} onClick={winningMove} />
      <Pill label={words.showMe} disabled={disabled} onClick={showMe} />
      <Pill label={words.takeBack} disabled={!canTakeBack()} onClick={takeMeBack} />
    </>
  );
}

function ShowControls({ paused }: { paused: boolean }) {
  return (
    <>
      <IconButton
        look="pill"
        icon={paused ? "play" : "pause"}
        label={paused ? words.play : words.pause}
        onClick={togglePause}
      />
      <IconButton look="pill" icon="step" label={words.step} onClick={() => step(true)} />
      <Pill label={words.speed(speed.value)} onClick={changeSpeed} />
      <IconButton look="pill" icon="close" label={words.stop} onClick={stopShowing} />
    </>
  );
}
