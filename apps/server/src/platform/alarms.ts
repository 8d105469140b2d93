/** At most one timer per key. */
export class Alarms {
  private readonly timers = new Map<string, NodeJS.Timeout>();
  private stopped = false;

  has(key: string): boolean {
    return this.timers.has(key);
  }

  set(key: string, delayMs: number, ring: () => void): void {
    this.clear(key);
    if (this.stopped) return;
    const timer = setTimeout(
      () => {
        this.timers.delete(key);
        ring();
      },
      Math.max(0, delayMs),
    );
    this.timers.set(key, timer);
  }

  clear(key: string): void {
    clearTimeout(this.timers.get(key));
    this.timers.delete(key);
  }

  /** Clears every timer, and sets none from now on. */
  stop(): void {
    this.stopped = true;
    for (const key of [...this.timers.keys()]) this.clear(key);
  }
}
