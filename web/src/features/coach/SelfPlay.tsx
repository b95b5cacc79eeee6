/** In a game without choices, the button that has it play itself. */
import type { FunctionComponent } from "preact";
import { useEffect, useState } from "preact/hooks";
import { makeMove } from "../../play/commands";
import type { Play } from "../../play/play";
import type { Tool } from "../../play/review";
import { inSight } from "../../play/sight";
import { glideTime } from "../../table/motion";
import { text } from "../../text/text";

/** Milliseconds to read a card, once the one before it has landed. */
const TO_READ = 280;

export function SelfPlay({ play, Tool }: { play: Play; Tool: FunctionComponent<Tool> }) {
  /** While it plays, how many moves were made when it last looked. */
  const [reached, setReached] = useState<number | null>(null);
  const { view, made } = play;
  const [move] = view.moves;
  const isOn = reached !== null && made >= reached && !!move; // an undo stops it
  const isSeen = inSight.value;
  useEffect(() => {
    setReached(isOn ? made : null);
    if (!isOn || !isSeen) return;
    const timer = setTimeout(makeMove, glideTime() + TO_READ, move.text);
    return () => clearTimeout(timer);
  }, [view, isOn, isSeen]);
  return (
    <Tool
      icon={isOn ? "pause" : "play"}
      name={isOn ? text.coach.stopPlaying : text.coach.playsItself}
      usable={move}
      onClick={() => setReached(isOn ? null : made)}
    />
  );
}
