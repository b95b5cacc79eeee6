/** How to play a game. The rules dialog, the page under the table and the build all draw this. */
import type { ComponentChildren } from "preact";
import { kindsOf, PICTURE, picturePath } from "../../art/pictures";
import { gameNamed, HOUSE, variantOf } from "../../engine/catalogue";
import type { GameName } from "../../engine/types";
import type { PileKind } from "../../engine/view";
import type { Guides, Sentence } from "../../text/guides";
import type { Text } from "../../text/phrases";
import measured from "./rates.json";

export interface Picture {
  src: string;
  width: number;
  height: number;
  /** In the order of its numbers. */
  kinds: PileKind[];
}

export interface GuideProps {
  /** In place of the build's. */
  picture?: Picture;
  text: Text;
  guides: Guides;
  game: GameName;
  /** The way from this page to the site's root. */
  root: string;
}

function Points({ title, points = [] }: { title?: string; points?: string[] }) {
  if (!points.length) return null;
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

function Paragraph({ title, line }: { title: string; line?: string }) {
  if (!line) return null;
  return (
    <>
      <h3>{title}</h3>
      <p>{line}</p>
    </>
  );
}

function Layout({
  text,
  guides,
  game,
  root,
  picture,
  sentences,
}: GuideProps & { sentences: Sentence[] }) {
  const says = (start: string) => sentences.some(({ code }) => code.startsWith(start));
  const { piles } = guides;
  const names = {
    ...piles,
    ...(says("gather_") && { stock: piles.redeal }),
    ...(says("aces_leave") && { foundation: piles.aside }),
  };
  const built = { ...PICTURE, src: root + picturePath(game, "labelled"), kinds: kindsOf(game) };
  const { kinds, ...image } = picture ?? built;
  return (
    <figure class="layout">
      <img alt={guides.picture(text.game(game).name)} loading="lazy" {...image} />
      <figcaption>
        <ol>
          {kinds.map((kind) => (
            <li key={kind}>{names[kind]}</li>
          ))}
        </ol>
      </figcaption>
    </figure>
  );
}

export function Guide(props: GuideProps & { sentences: Sentence[] }) {
  const { text, guides, game, sentences } = props;
  const { aim, layout, rules, moving } = guides.rulesIn(sentences);
  const { tips, questions, reading } = guides.written(game);
  return (
    <div class="prose">
      <p class="lead">{aim}</p>
      {(game !== HOUSE.name || props.picture) && <Layout {...props} />}
      <Points points={[layout, ...rules]} />
      <Points
        title={guides.moving}
        points={variantOf({ game })?.offers.hints === false ? moving : [...moving, guides.undo]}
      />
      <Points title={guides.options} points={guides.optionsOf(game)} />
      <Points title={guides.tips} points={tips} />
      <Rates {...props} />
      {questions && <h3>{guides.questions}</h3>}
      {questions?.map(({ question, answer }) => (
        <div key={question}>
          <h4>{question}</h4>
          <p>{answer}</p>
        </div>
      ))}
      <Paragraph title={guides.reading} line={reading} />
      <Paragraph title={guides.otherNames} line={text.game(game).otherNames} />
    </div>
  );
}

/** By statistics key, as scripts/rates.py measured them. */
const RATES = measured.rates as Record<
  string,
  {
    solver: { deals: number; winnable: number; unknown: number };
    hints?: { deals: number; won: number };
  }
>;

function Rates({ text, guides, game }: GuideProps) {
  const words = guides.rates;
  const variants = gameNamed(game)?.variants ?? [];
  const figure = (share: ComponentChildren, deals: number) => (
    <td>
      {share} <small>{words.sample(deals)}</small>
    </td>
  );
  const rows = [...new Set(variants.map(({ key }) => key))].flatMap((key) => {
    const { solver, hints } = RATES[key] ?? {};
    if (!solver) return [];
    const share = text.percent(solver.winnable / solver.deals, 1);
    // The hints played fewer deals, and by chance may seem to win more than can be won.
    const most = (solver.winnable + solver.unknown) / solver.deals;
    const played = hints && text.percent(Math.min(hints.won / hints.deals, most));
    const written = variants.find((variant) => variant.key === key)?.written;
    return (
      <tr key={key}>
        <th scope="row">{text.options({ game, ...written }) || text.game(game).name}</th>
        {figure(solver.unknown ? words.atLeast(share) : share, solver.deals)}
        {hints ? figure(played, hints.deals) : <td>{text.none}</td>}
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
