/** Keeps each release of the page whole, in a cache of its own. */
import { cacheName, INDEX, isHashed, LANGUAGE, ROOT } from "./site";

/** Filled in by the build: its name, each file's integrity hash, and the language of some. */
declare const RELEASE: {
  name: string;
  files: Record<string, string>;
  languages: Record<string, string>;
};

const { name, files, languages } = RELEASE;
const PREFIX = cacheName("release ");
const CURRENT = PREFIX + name;
/** It is there for crawlers and first visits. The page writes it anew whenever it is opened. */
const GUIDE = /(<section id="about"[^>]*>).*(?=<\/section>)/s;

export const isInRelease = (path: string) => Object.hasOwn(files, path);

const isKept = (path: string) => (languages[path] ?? LANGUAGE) === LANGUAGE;
const isPage = (path: string) => path.endsWith(INDEX);
/** As the browser asks for it: a page by its folder. */
const addressOf = (path: string) => ROOT + (isPage(path) ? path.slice(0, -INDEX.length) : path);

/** Lets a browser that can do so open the kept pages without waking this worker. */
export function routes(): object[] {
  const route = (path: string, source: unknown) => ({
    condition: { urlPattern: `${addressOf(path)}?`, requestMethod: "GET" },
    source,
  });
  const pages = Object.keys(files).filter((path) => isPage(path) && isKept(path));
  return [
    // Without a route of their own, a leaving tab's requests would be dropped.
    { condition: { urlPattern: `${ROOT}api/*` }, source: "network" },
    route("assets/*", "cache"), // a hashed name means the same file in any release's cache
    ...pages.map((page) => route(page, { cacheName: CURRENT })),
  ];
}

export async function otherReleases(): Promise<string[]> {
  return (await caches.keys()).filter((each) => each.startsWith(PREFIX) && each !== CURRENT);
}

export function findIn(release: string, path: string): Promise<Response | undefined> {
  return caches.match(addressOf(path), { cacheName: release, ignoreVary: true });
}

/** This release's file. A hashed name may also be that of an older tab's release. */
export async function find(path: string): Promise<Response | undefined> {
  const current = await findIn(CURRENT, path);
  if (current || !isHashed(path)) return current;
  const found = await Promise.all((await otherReleases()).map((other) => findIn(other, path)));
  return found.find(Boolean);
}

/** Stores what this release lacks: all of it, or nothing if any file is missing or wrong. */
export async function store(): Promise<void> {
  const lacking = await Promise.all(
    Object.entries(files).map(async ([path, integrity]) => {
      if (!isKept(path) || (await findIn(CURRENT, path))) return [];
      return [{ path, response: (await find(path)) ?? (await download(path, integrity)) }];
    }),
  );
  const cache = await caches.open(CURRENT);
  await Promise.all(
    lacking.flat().map(({ path, response }) => cache.put(addressOf(path), response)),
  );
}

async function download(path: string, integrity: string): Promise<Response> {
  const get = (cache: RequestCache) => fetch(ROOT + path, { integrity, cache });
  // The hash vouches for the browser's own copy however old it is, so that one is tried first.
  const response = await get("force-cache").catch(() => get("reload"));
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  // A new response also mends a host's redirect of index.html, which a navigation would refuse.
  return isPage(path)
    ? new Response((await response.text()).replace(GUIDE, "$1"), response)
    : response;
}
