declare module "virtual:engine-sources" {
  const sources: Record<string, string>;
  export default sources;
}

declare module "virtual:engine-core" {
  const sources: Record<string, string>;
  export default sources;
}

declare module "virtual:engine-families" {
  const families: Record<string, () => Promise<{ default: Record<string, string> }>>;
  export default families;
}

declare module "virtual:catalogue" {
  const catalogue: {
    games: import("./catalogue").GameFacts[];
    bestKnown: string[];
    house: import("./catalogue").GameFacts;
  };
  export default catalogue;
}

declare module "virtual:grids" {
  type Own = {
    variants: import("./catalogue").VariantFacts["layouts"][];
    grids: Record<number, import("./catalogue").Grid>;
  };
  /** In the order of the catalogue's games. */
  const loaders: (() => Promise<{ default: Own }>)[];
  export default loaders;
}

declare module "@micropython/micropython-webassembly-pyscript" {
  export function loadMicroPython(options: { url?: string; heapsize?: number }): Promise<{
    FS: { mkdirTree(path: string): void; writeFile(path: string, content: Uint8Array): void };
    pyimport<Module = { call(request: string): string }>(name: string): Module;
  }>;
}
