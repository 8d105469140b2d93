/** At most one timer per key. */
export class Alarms {
  private readonly timers = new Map<string, { timer: NodeJS.Timeout; dueAt: number }>();
  private stopped = false;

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
    this.timers.set(key, { timer, dueAt: Date.now() + delayMs });
  }

  setUnlessSooner(key: string, delayMs: number, ring: () => void): void {
    if (Date.now() + delayMs < (this.timers.get(key)?.dueAt ?? Infinity)) this.set(key, delayMs, ring);
  }

  clear(key: string): void {
    clearTimeout(this.timers.get(key)?.timer);
    this.timers.delete(key);
  }

  /** Clears every timer, and sets none from now on. */
  stop(): void {
    this.stopped = true;
    for (const key of [...this.timers.keys()]) this.clear(key);
  }
}
