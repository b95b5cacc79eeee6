import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";
import { bare } from "./bare-python.ts";

type Sources = Record<string, string>;

const ENGINE = fileURLToPath(new URL("../../src/upcard/engine", import.meta.url));
const FAMILY = "virtual:engine-family/";

const GRIDS = "virtual:grids";

/** The engine's files, as a map from path to text. */
function readEngine(watch: (path: string) => void): Sources {
  // The real upcard/__init__.py imports parts that only CPython has.
  const sources: Sources = { "upcard/__init__.py": "" };
  for (const name of readdirSync(ENGINE, { recursive: true, encoding: "utf8" }).sort()) {
    if (!name.endsWith(".py")) continue;
    const path = join(ENGINE, name);
    watch(path);
    sources[`upcard/engine/${name.replaceAll(sep, "/")}`] = bare(readFileSync(path, "utf8"));
  }
  return sources;
}

/**
 * The chunks that hold a file: its family's, a tuned game's own, the one for gathering the columns,
 * the one that lays out house rules, or the one for goals. The rest, with the declarations, is the core.
 */
function chunksOf(path: string): string[] {
  if (/\/(entry|unseen|layout|grid|guide|listing)\.py$/.test(path)) return ["house"];
  if (/\/goals[/.]/.test(path)) return ["goals"];
  if (/\/gather\w*\.py$/.test(path)) return ["gather"];
  if (/\/rules\/(redeal|lookahead)\.py$/.test(path)) return ["gather", "steps", "sliding"];
  if (path.endsWith("/rules/pairs.py")) return ["clearing", "sliding"];
  const [, family, tuned] = /\/families\/(\w+)\/(?:(\w+)\/|(?!__init__|house))/.exec(path) ?? [];
  return family ? [tuned ?? family] : [];
}

function part(sources: Sources, keep: (path: string) => boolean): string {
  const kept = Object.entries(sources).filter(([path]) => keep(path));
  return `export default ${JSON.stringify(Object.fromEntries(kept))};`;
}

function familyLoaders(sources: Sources): string {
  const families = new Set(Object.keys(sources).flatMap(chunksOf));
  return `export default {${[...families].map((name) => `${name}: () => import("${FAMILY}${name}")`)}};`;
}

/** Run on MicroPython, so that building the page needs nothing but Node. */
async function computed(
  sources: Sources,
  name: "catalogue" | "first_views" | "samples" | "guides",
) {
  const { loadMicroPython } = await import("@micropython/micropython-webassembly-pyscript");
  const python = await loadMicroPython({});
  for (const [path, source] of Object.entries(sources)) {
    python.FS.mkdirTree(`/lib/${path.slice(0, path.lastIndexOf("/"))}`);
    python.FS.writeFile(`/lib/${path}`, new TextEncoder().encode(source));
  }
  const json = python
    .pyimport<Record<typeof name, () => string>>("upcard.engine.page.listing")
    [name]();
  return JSON.parse(json);
}

const asModule = (data: unknown) =>
  `export default JSON.parse(${JSON.stringify(JSON.stringify(data))});`;

interface Catalogue {
  games: { name: string; variants: { layouts: Record<string, Record<string, number>> }[] }[];
  layouts: object[];
}

let listed: { engine: string; catalogue: Promise<Catalogue> } | undefined;

/** Every game's grids come from it, so it is made once. */
function catalogueOf(sources: Sources): Promise<Catalogue> {
  const engine = JSON.stringify(sources);
  if (listed?.engine !== engine) listed = { engine, catalogue: computed(sources, "catalogue") };
  return listed.catalogue;
}

async function withoutGrids(sources: Sources): Promise<string> {
  const json = JSON.stringify(await catalogueOf(sources), (key, value) =>
    key === "layouts" ? undefined : value,
  );
  return asModule(JSON.parse(json));
}

async function gridLoaders(sources: Sources): Promise<string> {
  const { games } = await catalogueOf(sources);
  return `export default [${games.map(({ name }) => `() => import("${GRIDS}/${name}")`)}];`;
}

/** The grids that one game uses, by their index in the list of all, and each variant's indices. */
async function gridsOf(sources: Sources, game: string): Promise<string> {
  const { games, layouts } = await catalogueOf(sources);
  const variants = games.find(({ name }) => name === game)?.variants.map((each) => each.layouts);
  const used = variants?.flatMap((sides) => Object.values(sides).flatMap(Object.values)) ?? [];
  return asModule({ variants, grids: Object.fromEntries(used.map((at) => [at, layouts[at]])) });
}

const MODULES: Record<string, (sources: Sources) => string | Promise<string>> = {
  "virtual:engine-sources": (sources) => part(sources, () => true),
  "virtual:engine-core": (sources) => part(sources, (path) => !chunksOf(path).length),
  "virtual:engine-families": familyLoaders,
  "virtual:catalogue": withoutGrids,
  [GRIDS]: gridLoaders,
  "virtual:first-views": (sources) => computed(sources, "first_views").then(asModule),
  "virtual:samples": (sources) => computed(sources, "samples").then(asModule),
  "virtual:sentences": (sources) => computed(sources, "guides").then(asModule),
};

/** Offers the Python engine to the page: whole, or as a core and a chunk for each family. */
export function engineSources(): Plugin {
  const isOwn = (id: string) => id in MODULES || id.startsWith(FAMILY) || id.startsWith(GRIDS);
  return {
    name: "engine-sources",
    resolveId: (id) => (isOwn(id) ? `\0${id}` : null),
    load(id) {
      const name = id.slice(1);
      if (!isOwn(name)) return null;
      const sources = readEngine((path) => this.addWatchFile(path));
      if (name.startsWith(`${GRIDS}/`)) return gridsOf(sources, name.slice(GRIDS.length + 1));
      return (
        MODULES[name]?.(sources) ??
        part(sources, (path) => chunksOf(path).includes(name.slice(FAMILY.length)))
      );
    },
  };
}
