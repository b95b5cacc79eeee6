import { hint, newGame, redo, undo } from "../play/commands";
import { current } from "../play/dealer";
import { text } from "../text/en";
import { openDialog } from "./dialogs";
import { Icon, type IconName } from "./Icon";

interface ToolProps {
  icon: IconName;
  name: string;
  label?: string;
  usable: unknown;
  onClick(): void;
}

function Tool({ icon, name, label = name, usable, onClick }: ToolProps) {
  return (
    <button type="button" aria-label={name} disabled={!usable} onClick={onClick}>
      <Icon name={icon} />
      <span>{label}</span>
    </button>
  );
}

export function Toolbar() {
  const play = current.value;
  const { buttons } = text;
  return (
    <nav class="toolbar">
      <Tool
        icon="menu"
        name={buttons.menu}
        usable={play}
        onClick={() => openDialog({ name: "menu" })}
      />
      <Tool
        icon="new"
        name={buttons.newGame}
        label={buttons.newGameShort}
        usable={play}
        onClick={newGame}
      />
      <Tool icon="hint" name={buttons.hint} usable={play && !play.view.won} onClick={hint} />
      <Tool
        icon="undo"
        name={buttons.undo}
        label={buttons.undoShort}
        usable={play?.made}
        onClick={undo}
      />
      <Tool
        icon="redo"
        name={buttons.redo}
        label={buttons.redoShort}
        usable={play?.save.undone.length}
        onClick={redo}
      />
    </nav>
  );
}
