/** Where this copy of the page lives, and the names of its caches. */

declare const self: ServiceWorkerGlobalScope;

export const ROOT = self.registration.scope;
export const INDEX = "index.html";
/** The one whose words and pages are kept. */
export const LANGUAGE = new URL(self.location.href).searchParams.get("language") ?? "en";

/** Caches belong to the whole origin, which may hold other copies under other paths. */
export const cacheName = (part: string) => `upcard ${ROOT} ${part}`;

/** An address's path from the root, without its query, or null if it lies outside. */
export function pathOf(address: string): string | null {
  const { origin, pathname } = new URL(address);
  const plain = origin + pathname;
  return plain.startsWith(ROOT) ? plain.slice(ROOT.length).replace(/(^|\/)$/, `$1${INDEX}`) : null;
}

/** Whether the file's name changes with its content. */
export const isHashed = (path: string) => path.startsWith("assets/");
