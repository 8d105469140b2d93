import { feedPageSchema } from '@bluffhouse/contracts';
import { eventually, type TestPlayer } from './harness.js';
import { read } from './moderation.js';

/** A program that follows the feed. Each page must be what the contract says, with no field besides. */
export class FeedReader {
  readonly items: any[] = [];

  constructor(
    public caller: TestPlayer,
    public next = '',
  ) {}

  /** Reads to the end, and gives what was new. */
  async more(limit = 100): Promise<any[]> {
    const known = this.items.length;
    for (;;) {
      const page = await read(this.caller, `/feed?after=${this.next}&limit=${limit}`);
      expect(feedPageSchema.parse(page)).toEqual(page);
      this.items.push(...page.items);
      this.next = page.next;
      if (page.items.length === 0) return this.items.slice(known);
    }
  }

  /** Waits for an item of this type whose data has these values. */
  until(type: string, values: object = {}): Promise<any> {
    const isWanted = (item) => item.type === type && Object.entries(values).every(([key, is]) => item.data[key] === is);
    return eventually(async () => (await this.more(), this.items.find(isWanted)));
  }
}

export const wholeFeed = (caller: TestPlayer, limit?: number) => new FeedReader(caller).more(limit);
