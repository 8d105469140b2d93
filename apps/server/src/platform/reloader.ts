import { Alarms } from './alarms.js';

const RETRY_MS = 1000;

/** Keeps a copy in memory in step with storage. Reads take turns, so that an older never overwrites a newer one. */
export class Reloader {
  private reading = Promise.resolve();
  private readonly alarms = new Alarms();

  constructor(
    private readonly read: () => Promise<void>,
    private readonly onFailure: (error: unknown) => void,
  ) {}

  /** Never rejects: a read that fails is tried again. */
  reload(): Promise<void> {
    this.reading = this.reading.then(this.read).catch((error: unknown) => {
      this.onFailure(error);
      this.alarms.set('retry', RETRY_MS, () => void this.reload());
    });
    return this.reading;
  }

  stop(): Promise<void> {
    this.alarms.stop();
    return this.reading;
  }
}
