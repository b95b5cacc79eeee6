/** The IndexedDB database. A new store or index needs a higher version and an upgrade step. */
import { type IDBPDatabase, openDB } from "idb";

export const RESULTS = "results";
/** The ids of the results that the server has. */
export const SENT = "sent";

let opening: Promise<IDBPDatabase> | null = null;

/** Runs some work on the database. After any failure, the next call opens it afresh. */
export async function withDatabase<T>(work: (db: IDBPDatabase) => Promise<T>): Promise<T> {
  opening ??= open();
  const used = opening;
  try {
    return await work(await used);
  } catch (error) {
    close(used);
    throw error;
  }
}

function close(used: Promise<IDBPDatabase> | null): void {
  if (opening === used) opening = null;
  used?.then((db) => db.close()).catch(() => {});
}

async function open(): Promise<IDBPDatabase> {
  return openDB("upcard", 1, {
    upgrade(db) {
      db.createObjectStore(RESULTS, { keyPath: "id" });
      db.createObjectStore(SENT);
    },
    // A later release in another tab is waiting to upgrade the database.
    blocking: () => close(opening),
    terminated: () => close(opening),
  });
}
