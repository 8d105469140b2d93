import type { Refusal } from '@bluffhouse/contracts';

export interface TurnRules {
  readonly atOnce: number;
  /** For one key, such as a player or a network. */
  readonly eachAtOnce: number;
  /** Without it, there is always room to wait. */
  readonly waiting?: { readonly inAll: number; readonly each: number; readonly refusal: () => Refusal };
}

/** Ends a turn. Calling it again does nothing. */
export type EndTurn = () => void;

interface Line {
  running: number;
  readonly waiting: ((end: EndTurn) => void)[];
}

/** Lets a few pieces of work run at once. Keys are served in rotation, so a long line delays only its own. */
export class Turns {
  /** In the order in which they are next served. */
  private readonly lines = new Map<string, Line>();
  private running = 0;
  private waiting = 0;

  constructor(private readonly rules: TurnRules) {}

  take(key: string): Promise<EndTurn> {
    const line = this.lines.get(key) ?? { running: 0, waiting: [] };
    const { atOnce, eachAtOnce, waiting } = this.rules;
    const isFree = this.running < atOnce && line.running < eachAtOnce;
    if (!isFree && waiting && (this.waiting >= waiting.inAll || line.waiting.length >= waiting.each)) {
      return Promise.reject(waiting.refusal());
    }
    this.lines.set(key, line);
    if (isFree) return Promise.resolve(this.begin(key, line));
    this.waiting++;
    return new Promise((resolve) => line.waiting.push(resolve));
  }

  async run<T>(key: string, work: () => Promise<T>): Promise<T> {
    const end = await this.take(key);
    try {
      return await work();
    } finally {
      end();
    }
  }

  private begin(key: string, line: Line): EndTurn {
    let hasEnded = false;
    this.running++;
    line.running++;
    return () => {
      if (hasEnded) return;
      hasEnded = true;
      this.running--;
      line.running--;
      this.lines.delete(key);
      if (line.running + line.waiting.length > 0) this.lines.set(key, line);
      this.beginNext();
    };
  }

  private beginNext(): void {
    if (this.waiting === 0) return;
    for (const [key, line] of this.lines) {
      const resolve = line.running < this.rules.eachAtOnce && line.waiting.shift();
      if (!resolve) continue;
      this.waiting--;
      return resolve(this.begin(key, line));
    }
  }
}
