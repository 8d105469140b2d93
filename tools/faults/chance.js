import { createHash } from 'node:crypto';

/** Seeded choices. Each user takes a `fork` of its own, so that timing cannot change who gets which draw. */
export class Chance {
  #draws = 0;

  constructor(seed) {
    this.seed = seed;
  }

  fork(name) {
    return new Chance(`${this.seed}/${name}`);
  }

  random = () => createHash('sha256').update(`${this.seed}#${this.#draws++}`).digest().readUInt32BE() / 2 ** 32;

  happens(odds) {
    return this.random() < odds;
  }

  between(least, most) {
    return least + Math.floor(this.random() * (most - least + 1));
  }

  pick(items) {
    return items[this.between(0, items.length - 1)];
  }

  shuffle(items) {
    const keyed = items.map((item) => [this.random(), item]);
    return keyed.sort(([a], [b]) => a - b).map(([, item]) => item);
  }
}
