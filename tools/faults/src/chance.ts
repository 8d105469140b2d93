import { createHash } from 'node:crypto';

/** Seeded choices. Each user takes a `fork` of its own, so that timing cannot change who gets which draw. */
export class Chance {
  private draws = 0;

  constructor(readonly seed: string) {}

  fork(name: string): Chance {
    return new Chance(`${this.seed}/${name}`);
  }

  readonly random = (): number =>
    createHash('sha256')
      .update(`${this.seed}#${this.draws++}`)
      .digest()
      .readUInt32BE() /
    2 ** 32;

  happens(odds: number): boolean {
    return this.random() < odds;
  }

  between(least: number, most: number): number {
    return least + Math.floor(this.random() * (most - least + 1));
  }

  pick<T>(items: readonly T[]): T {
    const item = items[this.between(0, items.length - 1)];
    if (item === undefined) throw new Error('There is nothing to pick from.');
    return item;
  }

  shuffle<T>(items: readonly T[]): T[] {
    const keyed = items.map((item) => [this.random(), item] as const);
    return keyed.sort(([a], [b]) => a - b).map(([, item]) => item);
  }
}
