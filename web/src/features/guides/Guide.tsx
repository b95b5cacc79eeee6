/** How to play a game. The rules dialog, the page under the table and the build all draw this. */
import type { ComponentChildren } from "preact";
import { kindsOf, PICTURE, picturePath } from "../../art/pictures";
import { gameNamed } from "../../engine/catalogue";
import type { GameName } from "../../engine/types";
import type { Text } from "../../text/phrases";
import measured from "./rates.json";

export interface GuideProps {
  text: Text;
  game: GameName;
  /** The way from this page to the site's root. */
  root: string;
}

function Points({ title, points }: { title?: string; points: string[] }) {
  return (
    <>
      {title && <h3>{title}</h3>}
      <ul>
        {points.map((point) => (
          <li key={point}>{point}</li>
        ))}
      </ul>
    </>
  );
}

export function Guide({ text, game, root }: GuideProps) {
  const guide = text.game(game);
  const words = text.rules;
  return (
    <div class="prose">
      <p class="lead">{guide.aim}</p>
      <figure class="layout">
        <img
          src={root + picturePath(game, "labelled")}
          alt={words.picture(game)}
          loading="lazy"
          {...PICTURE}
        />
        <figcaption>
          <ol>
            {kindsOf(game).map((kind) => (
              <li key={kind}>{words.piles[kind]}</li>
            ))}
          </ol>
        </figcaption>
      </figure>
      <Points points={[guide.layout, ...guide.rules]} />
      <Points title={words.moving} points={[...guide.moving, words.undo]} />
      <Points title={words.options} points={guide.options} />
      <Points title={words.tips} points={[...(guide.ownTips ?? []), ...guide.tips]} />
      <Rates text={text} game={game} />
      <h3>{words.questions}</h3>
      {guide.questions.map(({ question, answer }) => (
        <div key={question}>
          <h4>{question}</h4>
          <p>{answer}</p>
        </div>
      ))}
      <h3>{words.otherNames}</h3>
      <p>{guide.otherNames}</p>
    </div>
  );
}

/** By statistics key, as scripts/rates.py measured them. */
const RATES = measured.rates as Record<
  string,
  {
    solver: { deals: number; winnable: number; unknown: number };
    hints: { deals: number; won: number };
  }
>;

function Rates({ text, game }: Omit<GuideProps, "root">) {
  const words = text.rules.rates;
  const variants = gameNamed(game)?.variants ?? [];
  const figure = (share: ComponentChildren, deals: number) => (
    <td>
      {share} <small>{words.sample(deals)}</small>
    </td>
  );
  const rows = [...new Set(variants.map(({ key }) => key))].flatMap((key) => {
    const { solver, hints } = RATES[key] ?? {};
    if (!solver || !hints) return [];
    const share = text.percent(solver.winnable / solver.deals, 1);
    const written = variants.find((variant) => variant.key === key)?.written;
    return (
      <tr key={key}>
        <th scope="row">{text.options({ game, ...written })}</th>
        {figure(solver.unknown ? words.atLeast(share) : share, solver.deals)}
        {figure(text.percent(hints.won / hints.deals), hints.deals)}
      </tr>
    );
  });
  if (!rows.length) return null;
  return (
    <>
      <h3>{words.title}</h3>
      <table class="rates">
        <thead>
          <tr>
            <th scope="col">{words.options}</th>
            <th scope="col">{words.winnable}</th>
            <th scope="col">{words.played}</th>
          </tr>
        </thead>
        <tbody>{rows}</tbody>
      </table>
      <p class="aside">{words.explain}</p>
    </>
  );
}
