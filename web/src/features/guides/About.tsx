/** What stands under the table, for a reader and for a search engine. */
import { picturePath } from "../../art/pictures";
import { GAMES } from "../../engine/catalogue";
import { CODES, LANGUAGES, pathTo } from "../../text/languages";
import { Guide, type GuideProps } from "./Guide";

/** Without a game, it is the front page's. */
export function About({ text, game, root }: Omit<GuideProps, "game"> & { game?: string }) {
  const { site } = text;
  const others = GAMES.filter(({ name }) => name !== game);
  return (
    <>
      <h1 id="about-title">{game ? text.game(game).heading : site.heading}</h1>
      <p>{game ? text.game(game).description : site.description}</p>
      {game && (
        <>
          <h2>{text.rules.title(game)}</h2>
          <Guide text={text} game={game} root={root} />
        </>
      )}
      <h2>{game ? text.rules.related : site.games}</h2>
      <ul class="related">
        {others.map(({ name }) => (
          <li key={name}>
            <a href={root + pathTo(text.language, name)}>
              <img
                src={root + picturePath(name, "plain")}
                alt=""
                loading="lazy"
                width="96"
                height="63"
              />
              <span>
                <strong>{text.game(name).name}</strong> <small>{text.game(name).blurb}</small>
              </span>
            </a>
          </li>
        ))}
      </ul>
      <h2>{site.languages}</h2>
      <ul class="languages">
        {CODES.map((code) => (
          <li key={code}>
            <a
              href={root + pathTo(code, game)}
              lang={LANGUAGES[code].locale}
              hreflang={LANGUAGES[code].locale}
            >
              {LANGUAGES[code].name}
            </a>
          </li>
        ))}
      </ul>
      <p class="aside">{text.settings.translated}</p>
    </>
  );
}
