// The load process: four players a table, each on a socket of their own. The benchmark drives it over IPC.
// A table tells its watcher when the next player has seen a move (`onSeen`), and when a move is wanted (`onTurn`).
const OPENED_AT_ONCE = 10;
const MOST_HEAD_START = 13;

const tables = [];
let latencies = [];
let finishedGames = 0;
let countingSince;
let isPlaying = false;

/** Raises by one until the bid passes a third of the dice, and then calls. */
function chooseMove({ bid, counts, mine }) {
  const total = counts.reduce((sum, count) => sum + count);
  if (bid && bid.qty > total / 3) return { type: 'call' };
  return { type: 'raise', qty: bid ? bid.qty + 1 : Math.max(1, Math.floor(total / 6)), face: mine[0] };
}

class Watcher {
  moves = 0;
  #sentAt;
  #next;

  /** With `paceMs`, moves keep to a timetable; without it, each is sent as soon as the last is seen. */
  constructor(paceMs, index) {
    this.paceMs = paceMs;
    // Otherwise every table would reach each showdown in the same two seconds.
    this.headStart = paceMs ? index % MOST_HEAD_START : 0;
  }

  start(delayMs) {
    this.dueAt = performance.now() + delayMs;
    this.#play();
  }

  onSeen() {
    if (this.#sentAt === undefined) return;
    latencies.push(performance.now() - this.#sentAt);
    this.#sentAt = undefined;
    this.moves++;
  }

  onTurn(view, send) {
    if (this.headStart-- > 0) return send(chooseMove(view));
    this.#next = () => {
      this.#sentAt = performance.now();
      send(chooseMove(view));
    };
    this.#play();
  }

  onGameOver() {
    finishedGames++;
  }

  #play() {
    if (!isPlaying || !this.#next) return;
    const move = this.#next;
    this.#next = undefined;
    if (!this.paceMs) return move();
    setTimeout(move, this.dueAt - performance.now());
    this.dueAt += this.paceMs;
  }
}

const commands = {
  async start({ site, count, paceMs = 0 }) {
    const { openTable } = await import(site.protocol === 'bluffhouse' ? './tables.js' : './peers/tables.js');
    async function openNext() {
      while (tables.length < count)
        await openTable(site, tables.push(new Watcher(paceMs, tables.length)), tables.at(-1));
    }
    await Promise.all(Array.from({ length: OPENED_AT_ONCE }, openNext));
    isPlaying = true;
    tables.forEach((table, index) => table.start((index / count) * paceMs));
  },

  reset() {
    latencies = [];
    for (const table of tables) table.moves = 0;
    countingSince = performance.now();
  },

  report() {
    const sorted = Float64Array.from(latencies).sort();
    const quantile = (share) => sorted[Math.floor(share * (sorted.length - 1))];
    return {
      moves: sorted.length,
      seconds: (performance.now() - countingSince) / 1000,
      p50Ms: quantile(0.5),
      p99Ms: quantile(0.99),
      stalledTables: tables.filter(({ moves }) => moves === 0).length,
      finishedGames,
    };
  },

  stop() {
    isPlaying = false;
  },
};

process.on('message', async ({ command, args }) => process.send((await commands[command](args)) ?? {}));
process.on('disconnect', () => process.exit());
process.send('ready');
