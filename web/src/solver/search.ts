/** Has a worker search, and replaces it if it fails. */
import addresses from "virtual:solver-addresses";
import { type Order, type Question, type Report, type Solution, unknown } from "./types";

/** A worker that the system ends sends no error. A live one reports many times a second. */
const LONGEST_SILENCE_MS = 3000;
const LONGEST_DOWNLOAD_MS = 20_000;

const downloads = new Map<string, ArrayBuffer>();
let lastId = 0;

async function download(family: string, signal: AbortSignal): Promise<ArrayBuffer> {
  const address = addresses[family];
  if (!address) throw new Error(`${family} has no solver`);
  const response = await fetch(address, { signal });
  if (!response.ok) throw new Error(`${address} gave ${response.status}`);
  return response.arrayBuffer();
}

/** Ask it one question at a time. */
export class Searcher {
  private worker: Worker | null = null;
  private hasStarted = false;

  /** Never rejects. After an abort, its answer means nothing. */
  async search(question: Question, signal: AbortSignal): Promise<Solution> {
    try {
      this.worker ??= new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
      const { worker } = this;
      worker.onerror = this.discard;
      const wasm = downloads.get(question.family) ?? (await download(question.family, signal));
      signal.throwIfAborted();
      if (worker !== this.worker) return unknown(); // it failed during the download
      const solution = await this.ask(worker, { ...question, wasm, id: ++lastId }, signal);
      downloads.set(question.family, wasm);
      return solution;
    } catch {
      if (!signal.aborted) this.discard();
      return unknown();
    }
  }

  private readonly discard = (): void => {
    this.worker?.terminate();
    this.worker = null;
    this.hasStarted = false;
  };

  private ask(asked: Worker, order: NonNullable<Order>, signal: AbortSignal) {
    let timer: ReturnType<typeof setTimeout>;
    let drop: () => void;
    return new Promise<Solution>((resolve, reject) => {
      timer = setTimeout(reject, this.hasStarted ? LONGEST_SILENCE_MS : LONGEST_DOWNLOAD_MS);
      drop = () => {
        asked.postMessage(null satisfies Order);
        resolve(unknown());
      };
      signal.addEventListener("abort", drop);
      asked.onerror = (event) => {
        event.preventDefault();
        this.discard();
        reject();
      };
      asked.onmessage = ({ data }: MessageEvent<Report>) => {
        this.hasStarted = true;
        if (data.id !== order.id) return;
        if (data.solution) return resolve(data.solution);
        clearTimeout(timer);
        timer = setTimeout(reject, LONGEST_SILENCE_MS);
      };
      asked.postMessage(order);
    }).finally(() => {
      clearTimeout(timer);
      signal.removeEventListener("abort", drop);
      asked.onmessage = null;
    });
  }
}
