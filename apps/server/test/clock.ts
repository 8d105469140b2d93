// The rules' own times are recorded in the log, and so are no setting. A test moves the date past them instead.
const realNow = Date.now;

export function skipAhead(ms: number) {
  const now = Date.now;
  Date.now = () => now() + ms;
}

/** Timers do not notice, so it is the sweep that finds a deadline which is reached in this way. */
export const skipTo = (time: string) => skipAhead(Math.max(0, Date.parse(time) - Date.now()));

export function restoreClock() {
  Date.now = realNow;
}

/** Runs `work` with the date set ahead. */
export function later<T>(ms: number, work: () => Promise<T>): Promise<T> {
  skipAhead(ms);
  return work().finally(restoreClock);
}
