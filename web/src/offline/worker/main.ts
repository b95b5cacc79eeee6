/** The service worker. docs/offline.md describes how it updates. */
import { TAKE_OVER } from "./orders";
import { find, isInRelease, routes, store } from "./releases";
import { INDEX, isHashed, pathOf, ROOT } from "./site";
import { noteTab, removeUnusedReleases } from "./tabs";

declare const self: ServiceWorkerGlobalScope;
type Routing = { addRoutes?(routes: object[]): Promise<void> };

// The page may register this script a second time, for its address without the last slash.
if (ROOT.endsWith("/")) keepThePage();
else addTheSlash();

function addTheSlash(): void {
  self.addEventListener("fetch", (event) => {
    const { origin, pathname, search } = new URL(event.request.url);
    if (origin + pathname === ROOT) event.respondWith(Response.redirect(`${ROOT}/${search}`));
  });
}

/** Offline, a page in a language that is not kept opens as its game on the front page. */
async function fetchOrFront(request: Request, path: string): Promise<Response> {
  try {
    return await fetch(request);
  } catch (error) {
    if (request.mode !== "navigate" || path === INDEX) throw error;
    const query = new URL(request.url).searchParams;
    const game = /([\w-]{3,})\/index\.html$/.exec(path)?.[1];
    if (game && !query.has("game")) query.set("game", game);
    return Response.redirect(`${ROOT}?${query}`);
  }
}

function keepThePage(): void {
  self.addEventListener("install", (event) => {
    // A waiting worker would wait for ever on a tab that is only reloaded. Taking over at once is
    // safe, since open tabs still get the files of their own release.
    event.waitUntil(store().then(() => self.skipWaiting()));
    (event as Routing).addRoutes?.(routes()).catch(() => {}); // the listener below does as well
  });

  self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

  self.addEventListener("fetch", (event) => {
    const { request } = event;
    // What a closing tab sends would be dropped if it were handed back to that tab.
    if (request.keepalive) return event.respondWith(fetch(request));
    const path = pathOf(request.url);
    if (request.method !== "GET" || !path) return;
    if (isInRelease(`${path}/${INDEX}`)) {
      event.respondWith(Response.redirect(`${ROOT}${path}/${new URL(request.url).search}`));
    }
    if (!(isInRelease(path) || isHashed(path))) return;
    // Broken storage must not stop a game that the network could start.
    const kept = find(path).catch(() => undefined);
    event.respondWith(kept.then((response) => response ?? fetchOrFront(request, path)));
  });

  self.addEventListener("message", (event) => {
    const { source, data } = event;
    if (data === TAKE_OVER) void self.skipWaiting();
    if (!(source instanceof Client) || typeof data !== "string") return;
    event.waitUntil(noteTab(source, data).then(removeUnusedReleases));
    // Anything else on the origin can empty the cache. Offline, the refill waits for the next visit.
    event.waitUntil(store().catch(() => {}));
  });
}
