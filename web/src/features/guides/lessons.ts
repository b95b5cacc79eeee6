/** A few prompts that teach a game while its first deal is played. Each is given once. */
import { computed, effect, signal, untracked } from "@preact/signals";
import type { Move, Variant } from "../../engine/types";
import { listedMove, pileOf, type TableMove, type TableView } from "../../engine/view";
import { dialog } from "../../kit/dialogs";
import { clearPassingNotices, dismissMessage, notices, notify } from "../../kit/notices";
import { current } from "../../play/current";
import { isFirstDeal } from "../../play/dealer";
import { loadGuides, sentencesOf } from "../../play/guides";
import type { Play } from "../../play/play";
import { review } from "../../play/review";
import { reading } from "../../play/sight";
import * as local from "../../storage/local";
import { storedResults } from "../../storage/results";
import type { Save } from "../../storage/saves";
import { drawn } from "../../table/drawn";
import { felt } from "../../table/felt";
import { extras } from "../../text/extras";
import { text } from "../../text/text";

/** Milliseconds for the cards to land, which also spares a quick player every prompt. */
const AFTER_A_MOVE = 450;
const AFTER_THE_DEAL = 900;

/** The game whose prompts were called back from the rules. */
const recalled = signal<{ game: string } | null>(null);

/** The latest prompt. */
let said = "";
let openGuide = () => {};

/** A friend's link holds its review from before it has opened. */
const isReviewing = () => review.value || /moves=|beat=/.test(location.hash);

let hintedMove: ((play: Play) => Promise<Move | undefined>) | undefined;

const keyOf = (game: string, topic: string) => `lesson.${game}.${topic}`;

/** By topic. Without the network there may be none. */
const lessonsOf = (variant: Variant): Promise<Record<string, string>> =>
  Promise.all([loadGuides(), sentencesOf(variant)]).then(
    ([guides, sentences]) => guides.lessons(variant.game, sentences),
    () => ({}),
  );

/** What a move could teach, in the names that the engine's guides and the games' words use. */
function topicsOf(view: TableView, move: TableMove, known: string[]): string[] {
  const [from, to] = [pileOf(view, move.from), pileOf(view, move.to)];
  if (!to) return [from?.turnsBack || from?.gathers ? "redeal" : "stock"];
  // A card that has two places is the time to say how to choose.
  const choices = view.moves.filter((each) => each.from === move.from && each.count === move.count);
  if (known.includes("pair") && to.kind !== "foundation") return ["pair", "pairing"];
  const places = [`to-${to.id}`, to.cards.length ? "" : `to-empty-${to.kind}`, `to-${to.kind}`];
  const place = places.find((topic) => known.includes(topic)) ?? "";
  return [
    place,
    move.count > 1 ? "sequence" : "",
    `from-${from?.kind}`,
    choices.length > 1 ? "choice" : "",
    to.wants ? "gap" : "",
  ];
}

async function teach(play: Play): Promise<void> {
  const { view } = play;
  const { game } = play.save.record;
  const lessons = await lessonsOf(play.save.record);
  // A challenge has an aim of its own.
  const topicsKnown = Object.keys(lessons).filter((topic) => topic !== "aim" || !play.goal);
  const left = topicsKnown.filter((topic) => !local.wasSaid(keyOf(game, topic)));
  if (!left.length || notices.value.length || felt.hand?.held) return;
  const hinted = left.includes("aim") ? null : await hintedMove?.(play);
  if (notices.value.length || felt.hand?.held) return; // the player has been quicker
  if (current.value?.view !== view || dialog.value || isReviewing()) return;
  const move = hinted ? listedMove(play.view, hinted) : undefined;
  const topics = move ? topicsOf(play.view, move, Object.keys(lessons)) : ["aim"];
  const topic = topics.find((each) => left.includes(each));
  if (!topic) return;
  local.firstTime(keyOf(game, topic));
  // A pair, or a choice of place, is taught as it is played: with two taps.
  const kind = pileOf(view, move?.from ?? null)?.kind;
  const takesTwo = !move?.tap && (!!move?.pairGoes || kind === "place" || kind === "stock");
  if (hinted) felt.table?.lights.hint(hinted, takesTwo);
  const skip = () => {
    for (const each of left) local.firstTime(keyOf(game, each));
    felt.table?.lights.clear();
  };
  const next = topic === "aim" ? [{ label: text.lessons.next, run: () => teach(play) }] : [];
  said = lessons[topic] as string;
  const rules = { label: extras.tips.rules, run: openGuide };
  notify(said, { actions: [...next, rules, { label: text.lessons.skip, run: skip }] });
}

/** A game that the player first meets through Today has no first deal to go by. */
async function isNewTo({ id, record }: Save): Promise<boolean> {
  const { results } = await storedResults();
  return !results.some((result) => result.record.game === record.game && result.game_id !== id);
}

/** Says once, when a column first closes up, how to read it. */
export function teachSpreading(): void {
  effect(() => {
    const isTight = drawn.value?.layout.spots.some(({ tight }) => tight);
    if (!isTight || review.value || dialog.value || notices.peek().length) return;
    untracked(() => local.firstTime("spread") && notify(extras.tips.spread));
  });
}

/** `guide` opens the guide, whose own button a prompt covers. A prompt lights the `bulb`'s move. */
export function teachFirstGames(guide: () => void, bulb: typeof hintedMove): void {
  hintedMove = bulb;
  openGuide = guide;
  effect(() => {
    if (review.value && said) dismissMessage(said);
  });
  const position = computed(() => current.value?.view);
  const newTo = new WeakMap<Play, Promise<boolean>>();
  effect(() => {
    const [view, play] = [position.value, current.peek()];
    const save = play?.state.peek().save;
    if (!play || !save || !view || view.won) return;
    const isAsked = isFirstDeal(save) || recalled.value?.game === save.record.game;
    if (dialog.value || review.value || reading.value || !(isAsked || save.daily || save.challenge))
      return;
    if (!isAsked && !newTo.has(play)) newTo.set(play, isNewTo(save));
    const timer = setTimeout(
      async () => (isAsked || (await newTo.get(play))) && teach(play),
      play.moved ? AFTER_A_MOVE : AFTER_THE_DEAL,
    );
    return () => clearTimeout(timer);
  });
}

export async function recallLessons(variant: Variant): Promise<void> {
  const { game } = variant;
  for (const topic of Object.keys(await lessonsOf(variant))) local.unsay(keyOf(game, topic));
  clearPassingNotices();
  recalled.value = { game };
}
