/** The lamp, and the coach's buttons when they are asked for. */
import "./coach.css";
import { IconButton } from "../../kit/controls";
import { Icon } from "../../kit/Icon";
import { current } from "../../play/dealer";
import { changeSettings, settings } from "../../storage/settings";
import { text } from "../../text/en";
import { askOnce, coachOpen, lamp, takeMeBack, winningMove } from "./advice";
import { changeSpeed, showing, showMe, speed, step, stopShowing, togglePause } from "./show";

const words = text.coach;

export function CoachStrip() {
  const open = coachOpen.value || !!showing.value;
  if (!open && !settings.value.lamp) return null;
  return (
    <section class="strip" aria-label={words.title}>
      <div class="strip-line">
        <Lamp />
        {open ? (
          <LampSwitch />
        ) : (
          lamp.value === "unwinnable" && <Pill label={words.takeBack} onClick={takeMeBack} />
        )}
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

function Lamp() {
  const verdict = lamp.value;
  const shape = verdict === "absent" || verdict === "busy" ? "unknown" : verdict;
  return (
    <p class={`lamp ${shape ?? "unlit"}`} role="status">
      {shape && <Icon name={shape} />}
      {verdict ? words.verdicts[verdict] : words.sees}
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
  const disabled = current.value?.view.won;
  const lost = lamp.value === "unwinnable";
  return (
    <>
      <Pill
        label={lost ? words.takeBack : words.ask}
        disabled={disabled}
        onClick={lost ? takeMeBack : askOnce}
      />
      <Pill label={words.winningMove} disabled={disabled} onClick={winningMove} />
      <Pill label={words.showMe} disabled={disabled} onClick={showMe} />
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
