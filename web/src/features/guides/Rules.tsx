import { useState } from "preact/hooks";
import type { GameName } from "../../engine/types";
import { Button } from "../../kit/controls";
import { Dialog } from "../../kit/Dialog";
import { closing } from "../../kit/dialogs";
import { GameChoice } from "../../play/choices";
import { text } from "../../text/en";
import { recallLessons } from "./lessons";

function Points({ points }: { points: string[] }) {
  return (
    <ul>
      {points.map((point) => (
        <li key={point}>{point}</li>
      ))}
    </ul>
  );
}

export function Rules(props: { game: GameName }) {
  const [game, setGame] = useState(props.game);
  const guide = text.game(game).guide;
  const words = text.rules;
  return (
    <Dialog
      title={words.title(game)}
      look="wide"
      reading
      actions={
        game === props.game && (
          <Button onClick={closing(() => recallLessons(game))}>{words.recall}</Button>
        )
      }
    >
      <GameChoice value={game} onChange={setGame} />
      <article class="prose">
        <p class="lead">{guide.aim}</p>
        <Points points={guide.rules} />
        <h3>{words.moving}</h3>
        <Points points={guide.moving} />
        <h3>{words.options}</h3>
        <Points points={guide.options} />
        <h3>{words.tips}</h3>
        <Points points={guide.tips} />
        <h3>{words.questions}</h3>
        {guide.questions.map(([question, answer]) => (
          <section key={question}>
            <h4>{question}</h4>
            <p>{answer}</p>
          </section>
        ))}
      </article>
    </Dialog>
  );
}
