/** Follows a game at a real table or in another app, and advises on it. */
import "./enter.css";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Card, Move } from "../../engine/types";
import { listedMove, pileOf, type TableMove, type TableView } from "../../engine/view";
import { Button } from "../../kit/controls";
import { Dialog } from "../../kit/Dialog";
import { closeDialog } from "../../kit/dialogs";
import { useAnswer } from "../../kit/useAnswer";
import { keepAdviceOpen } from "../../play/address";
import { shortName } from "../../play/shortNames";
import type { Guides } from "../../text/guides";
import { text } from "../../text/text";
import { type Advised, moved, named, type Standing, skipped, standingOf, undone } from "./advised";
import { Board, type Light, nameOfPile } from "./Board";
import { type Counsel, counsel, proof } from "./counsel";
import { entered, keepEntered } from "./draft";
import { Keys } from "./Keys";
import { UNSEEN } from "./sheet";
import { haveCode, play } from "./start";

interface Shown {
  game: Advised;
  standing: Standing;
}

export function Advice({ guides }: { guides: Guides }) {
  const first = useAnswer(async () => {
    const game = entered().advised;
    if (!game || !(await haveCode(game.record.game))) return void closeDialog();
    return { game, standing: await standingOf(game) };
  }, []);
  useEffect(() => {
    keepAdviceOpen(true);
    return () => keepAdviceOpen(false);
  }, []);
  return first ? <Following first={first} guides={guides} /> : null;
}

/** The plan comes at once, and the prover joins in once nothing is unseen. */
function useCounsel({ game, standing }: Shown): Counsel | undefined {
  const [given, setGiven] = useState<{ to: Standing; counsel: Counsel }>();
  useEffect(() => {
    if (standing.question || standing.view.won) return;
    const work = new AbortController();
    const { signal } = work;
    const tell = (found: Counsel) => signal.aborted || setGiven({ to: standing, counsel: found });
    const think = async () => {
      const proved = standing.left.length ? null : proof(standing.filled, signal);
      proved?.catch(() => {}); // it is awaited below
      const found = await counsel(game.record, standing, signal);
      tell(found);
      if (proved) tell({ ...found, ...(await proved) });
    };
    think().catch((error) => {
      if (!signal.aborted) throw error;
    });
    return () => work.abort();
  }, [standing]);
  return given?.to === standing ? given.counsel : undefined;
}

function inWords(view: TableView, move: Move, suitless: boolean, guides: Guides): string {
  const { from, to, card, pairGoes } = listedMove(view, move) as TableMove;
  const [source, target] = [pileOf(view, from), pileOf(view, to)];
  if (source?.gathers) return text.speech.offerStock(source);
  if (!source || !target || !card)
    return guides.entry.advice[source?.turnsBack ? "redeal" : "draw"];
  const short = (each: Card) => shortName(each, suitless);
  if (pairGoes) return `${short(card)} + ${short(target.cards.at(-1)?.face ?? card)}`;
  const place =
    target.kind === "foundation" && !view.namesHomes
      ? guides.entry.advice.home
      : nameOfPile(target, guides);
  const where = source.kind === "place" ? "" : ` (${nameOfPile(source, guides)})`;
  return `${short(card)}${where} → ${place}`;
}

function Says({ shown, given, guides }: { shown: Shown; given?: Counsel; guides: Guides }) {
  const words = guides.entry.advice;
  const { suitless } = shown.game;
  if (shown.standing.view.won) return <strong>{text.won.title}</strong>;
  if (!given) return <p class="aside">{text.coach.verdicts.thinking}</p>;
  const { plan, reason, chance, verdict } = given;
  const [first, ...rest] = plan.map(({ view, move }) => inWords(view, move, suitless, guides));
  const isProved = verdict && verdict !== "unknown";
  return (
    <>
      <strong>{first ?? text.notices.nothingHelps}</strong>
      {rest.length > 0 && <p>{text.format.say(words.after, { moves: rest.join(" · ") })}</p>}
      {reason && !suitless && <p class="aside">{text.hints.reason(reason)}</p>}
      <p class="chance">
        {isProved ? text.coach.answers[verdict] : chance !== null && text.review.chance(chance)}
      </p>
    </>
  );
}

function Following({ first, guides }: { first: Shown; guides: Guides }) {
  const words = guides.entry.advice;
  const [shown, setShown] = useState(first);
  const [held, setHeld] = useState<TableMove[]>([]);
  const { game, standing } = shown;
  const { view, question, left, piles } = standing;
  const given = useCounsel(shown);
  const advised = given?.plan[0] && listedMove(view, given.plan[0].move);

  // In turn, so that keys typed ahead answer the questions that follow.
  const latest = useRef(Promise.resolve(first));
  function change(how: (last: Shown) => Advised | Promise<Advised> | false | undefined): void {
    setHeld([]);
    latest.current = latest.current.then(async (last) => {
      const next = await how(last);
      if (!next) return last;
      const now = { game: next, standing: await standingOf(next) };
      keepEntered({ advised: next });
      setShown(now);
      return now;
    });
  }
  /** A second tap that was meant for the same table makes no second move. */
  const make = ({ text: move }: TableMove) => change((last) => last === shown && moved(game, move));
  const undo = () => change((last) => undone(last.game));
  const name = (key: Card) =>
    change(({ game, standing: { question, left } }) => {
      const card = left.find((each) => (game.suitless ? each[0] === key[0] : each === key));
      return question && !!card && named(game, question.slot, card);
    });

  const sizeOf = (id: string) => pileOf(view, id)?.cards.length ?? 0;
  const takes = (move: TableMove | undefined, id: string, index: number) =>
    move?.from === id && index === (move.count ? sizeOf(id) - move.count : pileTop(id));
  /** Of a stock, the top face-down card. */
  const pileTop = (id: string) => (piles.find((pile) => pile.id === id)?.faceDown ?? 0) - 1;

  function tap(id: string, index: number): void {
    if (question) return;
    const dropped = held.find(({ to }) => to === id);
    const own = view.moves.filter((move) => takes(move, id, index));
    if (dropped) make(dropped);
    else if (own.length === 1) make(own[0] as TableMove);
    else setHeld(takes(held[0], id, index) ? [] : own);
  }

  function lightOn(id: string, index: number): Light | undefined {
    const fromTop = sizeOf(id) - index;
    if (question) return question.pile === id && question.count === fromTop ? "current" : undefined;
    const moves = held.length ? held : [advised];
    if (takes(moves[0], id, index)) return held.length ? "current" : "advised";
    return fromTop === 1 && moves.some((move) => move?.to === id) ? "target" : undefined;
  }

  const seen = piles.flatMap(({ cards }) => cards).filter((card) => card !== UNSEEN) as Card[];
  const asked = question && piles.find(({ id }) => id === question.pile);
  const actions = (
    <>
      <Button disabled={!game.steps.length} onClick={undo}>
        {text.buttons.undoShort}
      </Button>
      {!left.length && !view.won && (
        <Button onClick={() => play(standing.filled)}>{words.here}</Button>
      )}
      {question ? (
        <Button
          disabled={question.needed}
          onClick={() => change((last) => last === shown && skipped(game, question.slot))}
        >
          {words.skip}
        </Button>
      ) : (
        // Named for its move, so that a double tap does not make the next one too.
        <Button
          primary
          aria-label={
            advised && `${words.made}: ${inWords(view, advised.text, game.suitless, guides)}`
          }
          disabled={!advised}
          onClick={() => advised && make(advised)}
        >
          {words.made}
        </Button>
      )}
    </>
  );
  return (
    <Dialog title={text.variant(game.record)} look="keypad" actions={actions} firm>
      <Board piles={piles} suitless={game.suitless} guides={guides} lightOn={lightOn} onTap={tap} />
      <div class="under">
        <div class={asked ? "" : "says"} role="status">
          {asked ? (
            <strong>{text.format.say(words.which, { pile: nameOfPile(asked, guides) })}</strong>
          ) : (
            <Says shown={shown} given={given} guides={guides} />
          )}
        </div>
        {asked ? (
          <Keys
            label={guides.entry.keypad}
            pack={[...left, ...seen]}
            suitless={game.suitless}
            left={left}
            onPress={name}
            onErase={undo}
          />
        ) : (
          !view.won && <p class="aside">{held.length ? words.where : words.other}</p>
        )}
      </div>
    </Dialog>
  );
}
