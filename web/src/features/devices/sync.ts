/** Decides when to share. The device is saved to first, so a failure here loses nothing. */
import { computed, effect, signal, untracked } from "@preact/signals";
import { openDialog } from "../../kit/dialogs";
import { notify } from "../../kit/notices";
import { current } from "../../play/dealer";
import { resultsAdded } from "../../storage/results";
import { text } from "../../text/en";
import { callsAs, keepToken, refusedWith, token } from "./api";
import { forgetAgreements, forks, shareGames } from "./games";
import { shareResults } from "./results";

const AFTER_A_CHANGE = 5000;
const WHILE_IN_SIGHT = 30_000;

export const syncState = signal<"sharing" | "shared" | "away" | "full">("sharing");

let timer = 0;
let round: Promise<void> = Promise.resolve();
let queued = false;

export function unlinkHere(): void {
  keepToken(null);
  forgetAgreements();
}

async function share(): Promise<void> {
  const bearer = token.value;
  if (!bearer) return;
  const call = callsAs(bearer);
  let full = false;
  try {
    // Results first: a game that has ended is known by its result.
    for (const part of [() => shareResults(call, bearer), () => shareGames(call)]) {
      await part().catch((error) => {
        if (!refusedWith(error, 413)) throw error;
        full = true;
      });
    }
    syncState.value = full ? "full" : "shared";
  } catch (error) {
    syncState.value = "away";
    if (refusedWith(error, 401) && token.value === bearer) {
      unlinkHere();
      notify(text.devices.unlinkedElsewhere, { lasting: true });
    }
  }
}

/** Runs after the round under way, and one tab at a time where the browser can arrange that. */
export function syncNow(): Promise<void> {
  if (token.value && !queued) {
    queued = true;
    round = round.then(async () => {
      queued = false;
      clearTimeout(timer);
      if (token.value && !document.hidden) timer = window.setTimeout(syncNow, WHILE_IN_SIGHT);
      await (navigator.locks?.request("upcard-sync", share).catch(share) ?? share());
    });
  }
  return round;
}

export function keepInSync(): void {
  let soon = 0;
  effect(() => {
    void [current.value?.save, resultsAdded.value];
    // Not put off by further moves, or a quick player would never be shared.
    if (!token.value || soon) return;
    soon = window.setTimeout(() => {
      soon = 0;
      void syncNow();
    }, AFTER_A_CHANGE);
  });
  const forked = computed(() => forks.value.map(({ theirs }) => theirs.id).join());
  effect(() => {
    if (!forked.value) return;
    const actions = [{ label: text.fork.choose, run: () => openDialog({ name: "fork" }) }];
    untracked(() => notify(text.fork.notice, { lasting: true, actions }));
  });
  window.addEventListener("online", syncNow);
  document.addEventListener("visibilitychange", syncNow);
  void syncNow();
}
