/** Results never change, so sharing them is a union by id. No clock is consulted. */
import type { GameRecord } from "../../engine/types";
import { database, RESULTS, SENT } from "../../storage/database";
import { allResults, fileResults, type Result, resultsAdded, VERSION } from "../../storage/results";
import { type Call, refusedWith } from "./api";

/** In the store of sent results, beside their ids. */
const PLACE = "place";
const UPLOADS_AT_ONCE = 4;

interface Place {
  /** Whose results these are: the store starts afresh for another token. */
  token: string;
  cursor: string | null;
  held: number;
}

type Served = Omit<Result, "version" | "record" | "game_id"> & {
  record: GameRecord;
  game_id?: string;
};

function fromServer({ record, game_id, finished_at, ...rest }: Served): Result {
  return {
    ...rest,
    version: VERSION,
    game_id: game_id ?? rest.id,
    record: { ...record, moves: record.moves.join(" ") },
    finished_at: new Date(finished_at).toISOString(),
  };
}

/** Fetches what is new since the last call. False if the server has lost some of what it held. */
async function pull(call: Call, place: Place): Promise<boolean> {
  const db = await database();
  for (;;) {
    const after = place.cursor ? `?after=${encodeURIComponent(place.cursor)}` : "";
    const page = await call<{
      results: Served[];
      next: string | null;
      cursor: string;
      total: number;
    }>("GET", `results${after}`);
    place.cursor = page.cursor;
    place.held += page.results.length;
    const filing = db.transaction([RESULTS, SENT], "readwrite");
    const [results, sent] = [filing.objectStore(RESULTS), filing.objectStore(SENT)];
    const file = async (served: Served) => {
      if (!(await results.getKey(served.id))) await results.put(fromServer(served));
      await sent.put(true, served.id);
    };
    await Promise.all([...page.results.map(file), sent.put(place, PLACE), filing.done]);
    if (page.results.length) resultsAdded.value++;
    if (!page.next) return place.held === page.total;
  }
}

async function push(call: Call): Promise<void> {
  const db = await database();
  // One more key than results, for the place, when there is nothing to send.
  if ((await db.count(SENT)) > (await db.count(RESULTS))) return;
  const sent = new Set(await db.getAllKeys(SENT));
  const unsent = (await allResults()).filter(({ id }) => !sent.has(id));
  const upload = async () => {
    for (let result = unsent.pop(); result; result = unsent.pop()) {
      const { id, version: _, ...body } = result;
      await call("PUT", `results/${id}`, body).catch((error) => {
        // One that the server will never take stays on this device, and holds up no other.
        if (!refusedWith(error, 409, 422)) throw error;
      });
      await db.put(SENT, true, id);
    }
  };
  await Promise.all(Array.from({ length: UPLOADS_AT_ONCE }, upload));
}

export async function shareResults(call: Call, token: string): Promise<void> {
  await fileResults();
  const db = await database();
  const place: Place | undefined = await db.get(SENT, PLACE);
  // After a restore from a backup, this sends again whatever the backup lacks.
  if (place?.token !== token || !(await pull(call, place))) {
    await db.clear(SENT);
    await pull(call, { token, cursor: null, held: 0 });
  }
  await push(call);
}
