import { parseInput, tableCommandSchemas, type Actor, type Ruling } from '@bluffhouse/contracts';
import * as engine from '../src/index.js';

/** A small seeded generator (a 32-bit xorshift), giving numbers from 0 up to 1. */
export function seededRandom(seed: number): () => number {
  let state = Number.parseInt(engine.digestOf(String(seed)).slice(0, 8), 16) | 1;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
}

const uuid = (group: number, count: number) => `0000000${group}-0000-4000-8000-${String(count).padStart(12, '0')}`;
export const playerId = (player: number) => uuid(1, player);
export const SPECTATOR = 99;
export const STAFF: Actor = { kind: 'staff', playerId: playerId(90) };
const CODE = 'TESTED';

interface Setup {
  players?: number;
  options?: Record<string, unknown>;
  seed?: number;
}

interface Arranged extends Setup {
  awaited?: number[];
  director?: number;
  directorPlays?: boolean;
  rated?: boolean;
}

/**
 * A table driven through the real engine, with a clock and ids that the test controls.
 * Players are numbered as they join, so player `n` has seat `n` unless someone leaves the lobby.
 */
export class TestTable {
  table!: engine.Table;
  events: engine.RecordedEvent[] = [];
  texts = new Map<string, string>();
  facts = { registered: new Set<string>(), connected: new Set<string>() };
  now = Date.parse('2026-01-01T12:00:00Z');
  private ids = 0;

  readonly lookups: engine.Lookups = {
    nameOf: (id) => `Player ${Number(id.slice(-12))}`,
    readText: (id) => this.texts.get(id) ?? '[removed]',
  };

  static lobby(game: engine.Game, { players = 2, options, seed = 1 }: Setup = {}): TestTable {
    const test = new TestTable();
    const request = { gameId: uuid(2, 0), code: CODE, hostId: playerId(0), seed: engine.digestOf(`seed ${seed}`) };
    test.commit(engine.createTable({ ...request, game, options }, test.context(0)));
    for (let player = 1; player < players; player++) test.join(player);
    return test;
  }

  static started(game: engine.Game, setup?: Setup): TestTable {
    const test = TestTable.lobby(game, setup);
    test.send(0, { type: 'StartGame' });
    return test;
  }

  /** A table with no host. The players in `awaited` have yet to check in. */
  static arranged(game: engine.Game, { players = 2, options, seed = 1, awaited = [], ...rest }: Arranged = {}) {
    const test = new TestTable();
    const { director, directorPlays = false, rated = false } = rest;
    const directorId = director === undefined ? null : playerId(director);
    const tournamentId = directorId && uuid(5, 0);
    const request = {
      ...{ gameId: uuid(2, 0), code: CODE, game, seed: engine.digestOf(`seed ${seed}`) },
      options: { ...game.defaultOptions, ...options },
      settings: { rated, wordFilter: false },
      players: Array.from({ length: players }, (_, player) => ({ playerId: playerId(player), entropy: '' })),
      arrangement: { tournamentId, directorId, directorPlays, awaited: awaited.map(playerId), checkInSeconds: 30 },
    };
    test.commit(engine.arrangeTable(request, test.context({ kind: 'clock' })));
    return test;
  }

  join(player: number) {
    return this.send(player, { type: 'JoinGame', code: CODE, entropy: `entropy ${player}` });
  }

  /** Validates a command as the server would, decides it, and returns its events. */
  send(sender: number | Actor, command: { type: string; [field: string]: unknown }) {
    const schema = [...tableCommandSchemas, ...this.table.game.schemas.moves].find(
      (each) => each.shape.type.value === command.type,
    );
    const parsed = schema ? parseInput<any>(schema, command) : command;
    return this.commit(engine.decide(this.table, parsed, this.context(sender)));
  }

  /** Sends a move for the current turn. */
  move(player: number, type: string, fields: object = {}) {
    return this.send(player, { type, turn: this.table.progress.turn, ...fields });
  }

  /** Plays a seat as a bot would: as the bot, if one has the seat, or else in the player's name. */
  playAsBot(seat: number, random: () => number, level = this.table.game.bots.levels[0]) {
    const ownLevel = engine.botLevelOf(this.table, seat);
    const move = engine.chooseBotMove(this.table, seat, this.lookups.readText, random, ownLevel ?? level);
    const player: Actor = { kind: 'player', playerId: this.table.seats[seat]!.playerId };
    return this.send(ownLevel ? { kind: 'bot', seat } : player, { ...move });
  }

  /** Rules on a round's case, as staff. A second ruling on the same round is its appeal. */
  rule(round: number, ruling: Ruling, fields: object = {}) {
    const caseId = uuid(4, round);
    const supersedes = this.table.rulings.find((each) => each.caseId === caseId)?.rulingId ?? null;
    const [rulingId, noteId] = [uuid(3, this.ids++), uuid(3, this.ids++)];
    this.texts.set(noteId, 'The note of a ruling');
    const command = { rulingId, caseId, round, supersedes, ruling, noteId, conflicted: false, ...fields };
    return this.send(STAFF, { type: 'MakeRuling', ...command });
  }

  /** Lets time pass until the server's clock acts. */
  runClock() {
    this.now = Math.max(this.now, engine.wakeTime(this.table, 0)!);
    return this.send({ kind: 'clock' }, engine.dueCommand(this.table, this.now, 0)!);
  }

  /** The next table's lobby, with only `host` and the bots seated. */
  rematch(host: number, { game = this.table.game, options }: { game?: engine.Game; options?: object } = {}): TestTable {
    this.send(host, { type: 'OfferRematch', game, options, replaces: null });
    const next = Object.assign(new TestTable(), { now: this.now, ids: this.ids, texts: new Map(this.texts) });
    const seed = engine.digestOf(`after ${this.table.seed}`);
    next.commit(engine.createRematch(this.table, seed, () => game, next.context(host)));
    return next;
  }

  view(player: number): any {
    return engine.viewTable(this.table, playerId(player), this.lookups);
  }

  /** Everything that a player can fetch. */
  seenBy(player: number) {
    const events = this.events.map((event) => engine.viewEvent(this.table, event, playerId(player), this.lookups));
    return { view: this.view(player), events };
  }

  /** The table that the events give after a trip through JSON, as in a store. */
  replayed() {
    return engine.replay(JSON.parse(JSON.stringify(this.events)), () => this.table.game);
  }

  /** An independent copy, with its history rewritten by `alter` if that is given. */
  fork(alter: (event: any) => any = (event) => event): TestTable {
    const copy = Object.assign(new TestTable(), { now: this.now, ids: this.ids, texts: new Map(this.texts) });
    copy.events = structuredClone(this.events).map(alter);
    copy.table = engine.replay(copy.events, () => this.table.game)!;
    return copy;
  }

  private context(sender: number | Actor): engine.CommandContext {
    const actor: Actor = typeof sender === 'number' ? { kind: 'player', playerId: playerId(sender) } : sender;
    const newId = () => uuid(3, this.ids++);
    return { commandId: newId(), actor, now: this.now, newId, facts: this.facts, readText: this.lookups.readText };
  }

  private commit({ table, events, texts }: engine.Decided) {
    this.table = table;
    this.events.push(...events);
    for (const { id, body } of texts) this.texts.set(id, body);
    return events;
  }
}

/** The refusal that `action` throws, as plain data; null if it throws none. */
export function refusalOf(action: () => unknown) {
  try {
    action();
    return null;
  } catch (error: any) {
    if (error.name !== 'Refusal') throw error;
    return { status: error.status, code: error.code, detail: error.message };
  }
}
