declare module "virtual:engine-sources" {
  const sources: Record<string, string>;
  export default sources;
}

declare module "@micropython/micropython-webassembly-pyscript" {
  export function loadMicroPython(options: { url: string; heapsize?: number }): Promise<{
    FS: { mkdirTree(path: string): void; writeFile(path: string, content: Uint8Array): void };
    pyimport(name: string): { call(request: string): string };
  }>;
}
