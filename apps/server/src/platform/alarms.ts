interface Alarm {
  timer: NodeJS.Timeout;
  /** When the timer runs out. */
  wakesAt: number;
  dueAt: number;
  ring: (key: string) => void;
}

/** At most one timer per key. */
export class Alarms {
  private readonly alarms = new Map<string, Alarm>();
  private stopped = false;

  /** Putting an alarm off makes no new timer: the old one sleeps on when it wakes. Each move puts a deadline off. */
  set(key: string, delayMs: number, ring: (key: string) => void): void {
    if (this.stopped) return;
    const dueAt = Date.now() + delayMs;
    const alarm = this.alarms.get(key);
    if (alarm && alarm.wakesAt <= dueAt) {
      alarm.dueAt = dueAt;
      alarm.ring = ring;
      return;
    }
    this.clear(key);
    const timer = setTimeout(() => this.wake(key), Math.max(0, delayMs));
    this.alarms.set(key, { timer, wakesAt: dueAt, dueAt, ring });
  }

  setUnlessSooner(key: string, delayMs: number, ring: () => void): void {
    if (Date.now() + delayMs < (this.alarms.get(key)?.dueAt ?? Infinity)) this.set(key, delayMs, ring);
  }

  clear(key: string): void {
    clearTimeout(this.alarms.get(key)?.timer);
    this.alarms.delete(key);
  }

  /** Clears every timer, and sets none from now on. */
  stop(): void {
    this.stopped = true;
    for (const key of [...this.alarms.keys()]) this.clear(key);
  }

  private wake(key: string): void {
    const alarm = this.alarms.get(key);
    if (!alarm) return;
    this.alarms.delete(key);
    if (alarm.dueAt > alarm.wakesAt) this.set(key, alarm.dueAt - Date.now(), alarm.ring);
    else alarm.ring(key);
  }
}
