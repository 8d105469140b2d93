/** How many swaps are weighed in the search beyond the first arrangement that no single swap improves. */
const SEARCH_BUDGET = 1_500_000;
/** A small field is searched out long before the budget is spent. */
const MOST_STEPS = 3_000;
/** For about this many steps, a player may not go back to a table that they have just left. */
const BANNED_STEPS = 4;

interface Swap {
  readonly a: number;
  readonly b: number;
  readonly change: number;
}

/**
 * Moves players between tables, two at a time, so the sizes stay. It lowers the cost of who sits with whom, and then the
 * squared distance of each from the table where they began. Players and tables are numbers from 0.
 */
export class SwapSearch {
  private readonly at: number[];
  /** By player and table: the cost of the player's sitting with those who are there. */
  private readonly company: Float64Array;
  private readonly tableCount: number;

  /** `costs` is by player and player. Any that is not 0 must outweigh every distance. */
  constructor(
    private readonly home: readonly number[],
    private readonly costs: Float64Array,
  ) {
    this.at = [...home];
    this.tableCount = Math.max(...home) + 1;
    this.company = new Float64Array(home.length * this.tableCount);
    for (const [player, table] of home.entries()) this.count(player, table, 1);
  }

  /** The table of each player. */
  run(): number[] {
    this.descend();
    const best = this.explore();
    for (const [player, table] of best.entries()) this.move(player, table);
    this.descend();
    return this.at;
  }

  private descend(): void {
    for (let hasImproved = true; hasImproved;) {
      hasImproved = false;
      for (const player of this.at.keys()) {
        const swap = this.bestSwap([player]);
        if (!swap || swap.change >= 0) continue;
        this.swap(swap);
        hasImproved = true;
      }
    }
  }

  /** A tabu search: it also takes swaps that make things worse, and gives the best arrangement that it passed. */
  private explore(): number[] {
    const { at, tableCount } = this;
    const bannedUntil = new Int32Array(this.company.length);
    let best = [...at];
    let aboveBest = 0;
    for (let step = 1, spent = 0; step <= MOST_STEPS && spent < SEARCH_BUDGET; step++) {
      const clashing = [...at.keys()].filter((player) => this.companyAt(player, this.tableOf(player)) > 0);
      const isBanned = (player: number, table: number): boolean =>
        (bannedUntil[player * tableCount + table] ?? 0) > step;
      const swap = this.bestSwap(
        clashing,
        (a, b, change) => aboveBest + change < 0 || !(isBanned(a, this.tableOf(b)) || isBanned(b, this.tableOf(a))),
      );
      if (clashing.length === 0) break;
      spent += clashing.length * at.length;
      if (!swap) continue;
      // The length of a ban varies, or the search would go round in circles.
      const until = step + BANNED_STEPS + (step % 7);
      for (const player of [swap.a, swap.b]) bannedUntil[player * tableCount + this.tableOf(player)] = until;
      this.swap(swap);
      aboveBest += swap.change;
      if (aboveBest < 0) [best, aboveBest] = [[...at], 0];
    }
    return best;
  }

  private bestSwap(movers: readonly number[], allows?: (a: number, b: number, change: number) => boolean): Swap | null {
    const { length } = this.at;
    let best: Swap | null = null;
    for (const a of movers) {
      const from = this.tableOf(a);
      for (let b = 0; b < length; b++) {
        const to = this.tableOf(b);
        if (to === from) continue;
        const together = this.costs[a * length + b] ?? 0;
        const after = this.costAt(a, to) + this.costAt(b, from) - 2 * together;
        const change = after - this.costAt(a, from) - this.costAt(b, to);
        if ((!best || change < best.change) && (!allows || allows(a, b, change))) best = { a, b, change };
      }
    }
    return best;
  }

  private tableOf(player: number): number {
    return this.at[player] ?? 0;
  }

  private companyAt(player: number, table: number): number {
    return this.company[player * this.tableCount + table] ?? 0;
  }

  private costAt(player: number, table: number): number {
    const distance = table - (this.home[player] ?? 0);
    return this.companyAt(player, table) + distance * distance;
  }

  private swap({ a, b }: Swap): void {
    const from = this.tableOf(a);
    this.move(a, this.tableOf(b));
    this.move(b, from);
  }

  private move(player: number, table: number): void {
    this.count(player, this.tableOf(player), -1);
    this.count(player, table, 1);
    this.at[player] = table;
  }

  private count(player: number, table: number, sign: 1 | -1): void {
    const { length } = this.at;
    for (let other = 0; other < length; other++) {
      const cost = this.costs[other * length + player] ?? 0;
      this.company[other * this.tableCount + table] = this.companyAt(other, table) + sign * cost;
    }
  }
}
