/** Has the worker search, and replaces it if it fails. */
import addresses from "virtual:solver-addresses";
import { type Order, type Question, type Report, type Solution, unknown } from "./types";

/** A worker that the system ends sends no error. A live one reports many times a second. */
const LONGEST_SILENCE_MS = 3000;
const LONGEST_DOWNLOAD_MS = 20_000;

const downloads = new Map<string, ArrayBuffer>();
let worker: Worker | null = null;
let hasStarted = false;
let lastId = 0;

async function download(family: string, signal: AbortSignal): Promise<ArrayBuffer> {
  const address = addresses[family];
  if (!address) throw new Error(`${family} has no solver`);
  const response = await fetch(address, { signal });
  if (!response.ok) throw new Error(`${address} gave ${response.status}`);
  return response.arrayBuffer();
}

/** Never rejects. After an abort, its answer means nothing. */
export async function search(question: Question, signal: AbortSignal): Promise<Solution> {
  try {
    worker ??= new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.onerror = discardWorker;
    const wasm = downloads.get(question.family) ?? (await download(question.family, signal));
    signal.throwIfAborted();
    const solution = await ask(worker, { ...question, wasm, id: ++lastId }, signal);
    downloads.set(question.family, wasm);
    return solution;
  } catch {
    if (!signal.aborted) discardWorker();
    return unknown();
  }
}

function discardWorker(): void {
  worker?.terminate();
  worker = null;
  hasStarted = false;
}

function ask(asked: Worker, order: NonNullable<Order>, signal: AbortSignal) {
  let timer: ReturnType<typeof setTimeout>;
  let drop: () => void;
  return new Promise<Solution>((resolve, reject) => {
    timer = setTimeout(reject, hasStarted ? LONGEST_SILENCE_MS : LONGEST_DOWNLOAD_MS);
    drop = () => {
      asked.postMessage(null satisfies Order);
      resolve(unknown());
    };
    signal.addEventListener("abort", drop);
    asked.onerror = (event) => {
      event.preventDefault();
      discardWorker();
      reject();
    };
    asked.onmessage = ({ data }: MessageEvent<Report>) => {
      hasStarted = true;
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
