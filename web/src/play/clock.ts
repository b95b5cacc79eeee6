/** Time spent playing. */
export class Clock {
  private banked: number;
  private since: number | null = null;

  constructor(seconds: number) {
    this.banked = seconds;
  }

  get seconds(): number {
    return this.banked + (this.since === null ? 0 : (performance.now() - this.since) / 1000);
  }

  set seconds(seconds: number) {
    this.banked = seconds;
    if (this.since !== null) this.since = performance.now();
  }

  get running(): boolean {
    return this.since !== null;
  }

  set running(running: boolean) {
    this.banked = this.seconds;
    this.since = running ? performance.now() : null;
  }
}
