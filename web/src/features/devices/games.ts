/**
 * Shares games in progress. The server numbers each game's revisions, and this device remembers the
 * last one that it agreed with, so it can tell who has moved since without trusting a clock.
 */
import { signal } from "@preact/signals";
import { dropGame, takeIn } from "../../play/arrivals";
import { further, merged, setLineAside } from "../../play/copies";
import * as local from "../../storage/local";
import { allResults } from "../../storage/results";
import { allSaves, isAtStake, isSave, lineOf, loadSave, type Save } from "../../storage/saves";
import { isAmount, isText, oneOf, shape } from "../../storage/shapes";
import { type Call, refusedWith } from "./api";

const VERSION = 1;

interface Shared {
  id: string;
  revision: number;
  save: Save;
}

interface Agreed {
  version: number;
  revision: number;
  state: string;
}

export interface Fork {
  mine: Save;
  theirs: Shared;
}

/** Games that two devices continued differently. They wait for the player. */
export const forks = signal<Fork[]>([]);

const isAgreed = shape<Agreed>({ version: oneOf(VERSION), revision: isAmount, state: isText });
const keyOf = (id: string) => `agreed.${id}`;
const stateOf = (save: Save) => `${save.record.moves.length} ${!!save.helped} ${lineOf(save)}`;

function agree({ id, revision, save }: Shared): void {
  local.write(keyOf(id), { version: VERSION, revision, state: stateOf(save) });
}

export function forgetAgreements(): void {
  for (const key of local.keys("agreed")) local.remove(key);
  forks.value = [];
}

async function send(call: Call, save: Save, base: number): Promise<void> {
  const { revision } = await call<Shared>("PUT", `games/${save.id}`, { base, save });
  agree({ id: save.id, revision, save });
}

const hasEnded = async (id: string) =>
  (await allResults()).some((result) => result.game_id === id && !result.set_aside);

/** A game that the server does not have: it is new here, or it ended on another device. */
async function shareOwn(call: Call, id: string, agreed: Agreed | null): Promise<void> {
  const ended = agreed && (await hasEnded(id));
  const mine = loadSave(id);
  local.remove(keyOf(id));
  if (!mine || !isAtStake(mine)) return;
  if (ended && agreed.state === stateOf(mine)) dropGame(id);
  else await send(call, mine, 0);
}

async function shareGame(call: Call, theirs: Shared, agreed: Agreed | null): Promise<Fork | null> {
  const { id, revision } = theirs;
  const mine = loadSave(id);
  const unmoved = agreed?.state === stateOf(theirs.save);
  if (mine?.counted || (!mine && unmoved && (await hasEnded(id)))) {
    // It ended here. A line that another device played meanwhile is not lost with it.
    if (mine && !unmoved && further(mine, theirs.save) !== mine) setLineAside(theirs.save);
    agree(theirs);
    await call("DELETE", `games/${id}?base=${revision}`);
    local.remove(keyOf(id));
    return null;
  }
  if (!mine || stateOf(mine) === stateOf(theirs.save)) {
    if (mine || takeIn(theirs.save)) agree(theirs);
    return null;
  }
  const idle = agreed?.state === stateOf(mine) && agreed.revision < revision;
  const kept = unmoved ? mine : idle ? theirs.save : further(mine, theirs.save);
  if (!kept) return { mine, theirs };
  if (kept === mine) await send(call, merged(mine, theirs.save), revision);
  else if (takeIn(merged(kept, mine))) agree(theirs);
  return null;
}

export async function shareGames(call: Call): Promise<void> {
  const { games } = await call<{ games: Shared[] }>("GET", "games");
  const own = allSaves()
    .filter(isAtStake)
    .map(({ id }) => id);
  const remembered = local.keys("agreed").map((key) => key.slice(keyOf("").length));
  const found: Fork[] = [];
  for (const id of new Set([...games.map((game) => game.id), ...own, ...remembered])) {
    const theirs = games.find((game) => game.id === id);
    const agreed = local.load(keyOf(id), VERSION, isAgreed);
    try {
      // A save from a newer release is left for the devices that can read it.
      if (theirs && !isSave(theirs.save)) continue;
      const fork = theirs
        ? await shareGame(call, theirs, agreed)
        : await shareOwn(call, id, agreed);
      if (fork) found.push(fork);
    } catch (error) {
      // Another device was quicker, which the next round settles; or this game cannot be stored.
      if (!refusedWith(error, 409, 422)) throw error;
    }
  }
  forks.value = found;
}

/** The player's choice. The other line goes to the history. */
export function settle({ mine: shown, theirs }: Fork, keep: "mine" | "theirs"): void {
  const mine = loadSave(theirs.id) ?? shown;
  const [kept, other] = keep === "mine" ? [mine, theirs.save] : [theirs.save, mine];
  if (takeIn(merged(kept, other))) {
    setLineAside(other);
    agree(theirs);
  }
  forks.value = forks.value.filter((fork) => fork.theirs.id !== theirs.id);
}
