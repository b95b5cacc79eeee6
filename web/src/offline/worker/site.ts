/** Where this copy of the page lives, and the names of its caches. */

declare const self: ServiceWorkerGlobalScope;

export const ROOT = self.registration.scope;
export const INDEX = "index.html";

/** Caches belong to the whole origin, which may hold other copies under other paths. */
export const cacheName = (part: string) => `upcard ${ROOT} ${part}`;

/** An address's path from the root, without its query, or null if it lies outside. */
export function pathOf(address: string): string | null {
  const { origin, pathname } = new URL(address);
  const plain = origin + pathname;
  return plain.startsWith(ROOT) ? plain.slice(ROOT.length) || INDEX : null;
}

/** Whether the file's name changes with its content. */
export const isHashed = (path: string) => path.startsWith("assets/");
