// The load process: four players a table, each on a socket of their own. The benchmark drives it over IPC.
import { percentile } from '@bluffhouse/test-support';
import type { Position, Protocol, TableWatcher } from './contender.js';
import { peerScript } from './install-peers.js';
import { type Move, SEATS } from './peers/rules.js';

export interface Load {
  readonly protocol: Protocol;
  readonly port: number;
  /** Of tables. */
  readonly count: number;
  /** For each of Bluffhouse's tables, the port that each seat uses. Without it, there are four seats, all at `port`. */
  readonly seatPorts?: readonly (readonly number[])[];
  /** With it, moves keep to a timetable; without it, each is sent as soon as the last is seen. */
  readonly paceMs?: number;
}

export type LoadRequest = { command: 'start'; load: Load } | { command: 'reset' | 'report' | 'stop' };

/** Of the moves since the last reset. */
export interface LoadReport {
  readonly moves: number;
  readonly seconds: number;
  readonly p50Ms: number;
  readonly p99Ms: number;
  readonly stalledTables: number;
  /** Since the start. */
  readonly finishedGames: number;
}

const OPENED_AT_ONCE = 10;
const MOST_HEAD_START = 13;

const tables: Watcher[] = [];
let latencies: number[] = [];
let finishedGames = 0;
let countingSince = 0;
let isPlaying = false;

/** Raises by one until the bid passes a third of the dice, and then calls. */
function chooseMove({ bid, counts, mine: [face] }: Position): Move {
  if (face === undefined) throw new Error('A player with no dice was asked to move.');
  const total = counts.reduce((sum, count) => sum + count);
  if (bid && bid.qty > total / 3) return { type: 'call' };
  return { type: 'raise', qty: bid ? bid.qty + 1 : Math.max(1, Math.floor(total / 6)), face };
}

class Watcher implements TableWatcher {
  moves = 0;
  private sentAt: number | undefined;
  private next: (() => void) | undefined;
  private dueAt = 0;
  private headStart: number;

  constructor(
    private readonly paceMs: number,
    index: number,
  ) {
    // Otherwise every table would reach each showdown in the same two seconds.
    this.headStart = paceMs ? index % MOST_HEAD_START : 0;
  }

  start(delayMs: number): void {
    this.dueAt = performance.now() + delayMs;
    this.play();
  }

  onSeen(): void {
    if (this.sentAt === undefined) return;
    latencies.push(performance.now() - this.sentAt);
    this.sentAt = undefined;
    this.moves++;
  }

  onTurn(view: Position, send: (move: Move) => void): void {
    if (this.headStart-- > 0) return send(chooseMove(view));
    this.next = () => {
      this.sentAt = performance.now();
      send(chooseMove(view));
    };
    this.play();
  }

  onGameOver(): void {
    finishedGames++;
  }

  private play(): void {
    if (!isPlaying || !this.next) return;
    const move = this.next;
    this.next = undefined;
    if (!this.paceMs) return move();
    setTimeout(move, this.dueAt - performance.now());
    this.dueAt += this.paceMs;
  }
}

type OpenTable = (port: number, index: number, watcher: TableWatcher) => Promise<void>;

async function tableOpener({ protocol, seatPorts }: Load): Promise<OpenTable> {
  if (protocol === 'bluffhouse') {
    const { openTable } = await import('./tables.js');
    return (port, index, watcher) =>
      openTable(seatPorts?.[index - 1] ?? Array<number>(SEATS).fill(port), index, watcher);
  }
  const peers = (await import(peerScript('tables').href)) as typeof import('./peers/tables.js');
  return (...table) => peers.openTable(protocol, ...table);
}

async function start(load: Load): Promise<void> {
  const { port, count, paceMs = 0 } = load;
  const openTable = await tableOpener(load);
  async function openNext(): Promise<void> {
    while (tables.length < count) {
      const watcher = new Watcher(paceMs, tables.length);
      tables.push(watcher);
      await openTable(port, tables.length, watcher);
    }
  }
  await Promise.all(Array.from({ length: OPENED_AT_ONCE }, openNext));
  isPlaying = true;
  tables.forEach((table, index) => table.start((index / count) * paceMs));
}

function reset(): void {
  latencies = [];
  for (const table of tables) table.moves = 0;
  countingSince = performance.now();
}

const report = (): LoadReport => ({
  moves: latencies.length,
  seconds: (performance.now() - countingSince) / 1000,
  p50Ms: percentile(latencies, 0.5),
  p99Ms: percentile(latencies, 0.99),
  stalledTables: tables.filter(({ moves }) => moves === 0).length,
  finishedGames,
});

async function answer(request: LoadRequest): Promise<void> {
  if (request.command === 'start') await start(request.load);
  if (request.command === 'reset') reset();
  if (request.command === 'stop') isPlaying = false;
  process.send?.(request.command === 'report' ? report() : {});
}

process.on('message', (request: LoadRequest) => void answer(request));
process.on('disconnect', () => process.exit());
process.send?.('ready');
