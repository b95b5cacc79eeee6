/** Notes which release each tab runs, and removes the releases that none does. */
import { findIn, isInRelease, otherReleases } from "./releases";
import { cacheName, INDEX, pathOf, ROOT } from "./site";

declare const self: ServiceWorkerGlobalScope;

// In a cache, since a worker's memory is gone after some idle seconds.
const openNotes = () => caches.open(cacheName("tabs"));
const noteOf = (tab: Client) => `${ROOT}tabs/${encodeURIComponent(tab.id)}`;

export async function noteTab(tab: Client, script: string): Promise<void> {
  await (await openNotes()).put(noteOf(tab), new Response(pathOf(script)));
}

/** The script of each open tab, or undefined for one still starting. Forgets closed tabs. */
async function scriptsInUse(): Promise<(string | undefined)[]> {
  const notes = await openNotes();
  const noted = await notes.keys();
  const windows = await self.clients.matchAll({ includeUncontrolled: true });
  const open = windows.filter(({ url }) => pathOf(url)?.endsWith(INDEX)).map(noteOf);
  await Promise.all(noted.map(({ url }) => open.includes(url) || notes.delete(url)));
  return Promise.all(open.map(async (note) => (await notes.match(note))?.text()));
}

export async function removeUnusedReleases(): Promise<void> {
  const others = await otherReleases();
  // One of them may be the next release, on its way in.
  if (self.registration.installing || self.registration.waiting) return;
  const scripts = await scriptsInUse();
  // A tab that is still starting will report, and so bring this round again.
  if (!scripts.every((script) => script !== undefined)) return;
  const older = scripts.filter((script) => !isInRelease(script));
  for (const release of others) {
    const needed = await Promise.all(older.map((script) => findIn(release, script)));
    if (!needed.some(Boolean)) await caches.delete(release);
  }
}
