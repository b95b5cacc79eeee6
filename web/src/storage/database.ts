/** The IndexedDB database. A new store or index needs a higher version and an upgrade step. */
import { type IDBPDatabase, openDB } from "idb";

export const RESULTS = "results";
/** The ids of the results that the server has. */
export const SENT = "sent";

let opening: Promise<IDBPDatabase> | null = null;

export async function database(): Promise<IDBPDatabase> {
  opening ??= openDB("upcard", 1, {
    upgrade(db) {
      db.createObjectStore(RESULTS, { keyPath: "id" });
      db.createObjectStore(SENT);
    },
    // A later release in another tab is waiting to upgrade the database.
    blocking: () => void opening?.then((db) => db.close()),
    terminated() {
      opening = null;
    },
  });
  return opening;
}
