/** Runs a compiled search. src/upcard/solver/interface.py has the addresses and the outcomes. */
import type { Move } from "../engine/types";

const JOB = 65_536;
const LINE = JOB + 8192;
const FIRST_PAGES = 5;
const MOST_PAGES = 960; // 63 MB
const TABLE_BYTES = 56_000_000;
const OUTCOMES = ["paused", "winnable", "unwinnable", "unknown"] as const;

interface Exports {
  advance(nodes: bigint): bigint;
  shorten(): bigint;
  write(): bigint;
}

/** Every family takes its turn in one memory, since a memory never shrinks. */
export class Machine {
  private readonly memory = new WebAssembly.Memory({ initial: FIRST_PAGES, maximum: MOST_PAGES });
  private exports!: Exports;

  load(wasm: ArrayBuffer): void {
    const stack = new WebAssembly.Global({ value: "i32", mutable: true }, JOB);
    const env = { __linear_memory: this.memory, __stack_pointer: stack };
    const instance = new WebAssembly.Instance(new WebAssembly.Module(wasm), { env });
    this.exports = instance.exports as unknown as Exports;
  }

  ask(numbers: number[], nodes = Number.POSITIVE_INFINITY): void {
    const mostNodes = Math.floor(Math.min(nodes, Number.MAX_SAFE_INTEGER));
    const job = [0, 0, mostNodes, TABLE_BYTES, ...numbers];
    new BigInt64Array(this.memory.buffer, JOB).set(job.map(BigInt));
  }

  advance(nodes: number) {
    return OUTCOMES[Number(this.exports.advance(BigInt(nodes)))] ?? "unknown";
  }

  /** Whether there is more to do. */
  shorten(): boolean {
    return this.exports.shorten() !== 0n;
  }

  line(): Move[] {
    const letters = Number(this.exports.write());
    const text = new TextDecoder().decode(new Uint8Array(this.memory.buffer, LINE, letters));
    return text.trim().split(" ");
  }

  nodes(): number {
    return Number(new DataView(this.memory.buffer).getBigInt64(JOB, true));
  }
}
