import { parseInput, tableCommandSchemas } from '@bluffhouse/contracts';
import { heritageRevisionOf } from '../commands/rematch.js';
import { arrangeTable, createRematch, createTable } from '../create.js';
import { decide, type Command } from '../decide.js';
import type { CommandContext, Decided, PlayerFacts } from '../decision.js';
import { isTableEvent, type RecordedEvent, type TableEvent } from '../events.js';
import { replay } from '../evolve.js';
import type { FindGame, Game, GameEvent } from '../game.js';
import type { Table } from '../table.js';

/** For a rematch: the stream of the game before it, or the word to take what it inherits as recorded. */
export type Earlier = readonly RecordedEvent[] | 'on-trust';

/** A command, with what it took from the world outside, as its first event records them. */
interface Recovered {
  /** Without `type`, which the event's metadata gives. */
  readonly fields: object;
  readonly ids?: readonly string[];
  readonly facts?: Partial<PlayerFacts>;
  readonly options?: object;
  readonly tableRulesVersion?: number;
}

/** Options are the host's free choice, and their text may be gone, so they are taken as recorded. */
const choosing = (game: Game, options: object): Game => ({ ...game, applyOptions: () => options });

function contextOf(
  { metadata }: RecordedEvent,
  { ids = [], facts, tableRulesVersion }: Omit<Recovered, 'fields'> = {},
): CommandContext {
  const unused = [...ids];
  return {
    commandId: metadata.commandId,
    actor: metadata.actor,
    now: Date.parse(metadata.at),
    newId: () => unused.shift() ?? '',
    facts: { registered: new Set(), connected: new Set(), ...facts },
    tableRulesVersion,
    // The log holds only the digest of each entropy, so that is what the command is given.
    digest: (recorded) => recorded,
  };
}

function fieldsOfTableCommand(table: Table, command: string, event: TableEvent, now: number): object {
  const { turn } = table.progress;
  const { type, data } = event;
  if (command === 'JoinGame') return { code: table.code, entropy: 'entropy' in data ? data.entropy : '' };
  if (command === 'RequestSeat') return { code: table.code };
  if (command === 'RemovePlayer' && 'playerId' in data) return { playerId: data.playerId };
  if (command === 'ExcusePlayer' && type === 'PlayerWentAway') return data;
  if (command === 'ExpireDecision') return { turn };
  if (command === 'ExpireClock' || command === 'ExtendClock') return { deadline: table.deadline ?? '' };
  if (command === 'AddTime' && type === 'ClockExtended') {
    return { turn, seconds: (Date.parse(data.deadline) - Math.max(Date.parse(table.deadline ?? ''), now)) / 1000 };
  }
  return {};
}

function recoverTableCommand(table: Table, event: TableEvent, recorded: RecordedEvent, findGame: FindGame): Recovered {
  const { type, data } = event;
  switch (type) {
    case 'OptionsChanged':
      return { fields: { settings: data.settings }, options: data.options };
    case 'BotAdded':
      return { fields: { level: data.level }, ids: [data.playerId] };
    case 'GameStarted': {
      const people = table.seats.flatMap(({ bot, playerId }) => (bot ? [] : [playerId]));
      const entropy = data.entropies[table.seats.findIndex(({ playerId }) => playerId === table.hostId)];
      const facts = { registered: new Set(data.rated ? people : []) };
      return { fields: { entropy }, facts, tableRulesVersion: data.tableRulesVersion };
    }
    case 'HostForfeited': {
      const playerId = table.seats[data.removedSeat]?.playerId ?? '';
      return { fields: { playerId }, facts: { connected: new Set([playerId]) } };
    }
    case 'SeatHandedOver': {
      const newcomer = new Set([data.to]);
      return { fields: { seat: data.seat, playerId: data.to }, facts: { connected: newcomer, registered: newcomer } };
    }
    case 'RulingMade':
      return { fields: data };
    case 'RematchOffered': {
      const game = choosing(findGame(data.game), data.options);
      return { fields: { game, replaces: table.rematch?.gameId ?? null }, ids: [data.gameId] };
    }
    default: {
      const fields = fieldsOfTableCommand(table, recorded.metadata.command, event, Date.parse(recorded.metadata.at));
      const isNewcomer = type === 'PlayerJoined' || type === 'SeatRequested';
      return { fields, facts: isNewcomer ? { registered: new Set([data.playerId]) } : {} };
    }
  }
}

function gameBefore(earlier: readonly RecordedEvent[], revision: number, findGame: FindGame): Table {
  const finished = replay(earlier.slice(0, revision + 1), findGame);
  if (!finished) throw new Error('The game before this one is missing.');
  return finished;
}

function recover(table: Table, recorded: RecordedEvent, earlier: Earlier, findGame: FindGame): Recovered {
  const event: GameEvent = recorded;
  if (isTableEvent(event) && event.type === 'HeritageRevised') {
    const { data } = event;
    return { fields: earlier === 'on-trust' ? data : heritageRevisionOf(gameBefore(earlier, data.asOf, findGame)) };
  }
  if (isTableEvent(event)) return recoverTableCommand(table, event, recorded, findGame);
  const found = table.state && table.game.replay.moveOf(table.state, event);
  return { fields: found?.move ?? {}, ids: found?.textIds };
}

/** Decides again the command whose first event is `first`, after the checks that the server makes of its shape. */
export function rerunCommand(table: Table, first: RecordedEvent, earlier: Earlier, findGame: FindGame): Decided {
  const { fields, options, ...world } = recover(table, first, earlier, findGame);
  const type = first.metadata.command;
  const schema = [...tableCommandSchemas, ...table.game.schemas.moves].find(({ shape }) => shape.type.value === type);
  const command: Command = schema ? parseInput<Command>(schema, { ...fields, type }) : { ...fields, type };
  const game = options ? choosing(table.game, options) : table.game;
  const decided = decide({ ...table, game }, command, contextOf(first, world));
  return { ...decided, table: { ...decided.table, game: table.game } };
}

/** A rematch opens with its bots, and with nothing else. */
function trustOpening(events: readonly RecordedEvent[], findGame: FindGame): Decided {
  const end = events.findIndex(
    ({ type, metadata }, index) => index > 0 && (type !== 'BotAdded' || metadata.command !== 'OfferRematch'),
  );
  const opening = end < 0 ? events : events.slice(0, end);
  const table = replay(opening, findGame);
  if (!table?.previous) throw new Error('That is no rematch.');
  return { table, events: opening, texts: [] };
}

/** Opens the table again. `first` is the first of `events`. */
export function rerunOpening(
  first: RecordedEvent & TableEvent<'GameCreated'>,
  events: readonly RecordedEvent[],
  earlier: Earlier,
  findGame: FindGame,
): Decided {
  const { data }: TableEvent<'GameCreated'> = first;
  const context = { ...contextOf(first), lobbyRulesVersion: data.lobbyRulesVersion };
  const { hostId } = data;
  if (hostId && first.metadata.command === 'CreateGame') {
    const game = findGame(data.game);
    const decided = createTable({ ...data, hostId, options: {}, game: choosing(game, data.options) }, context);
    return { ...decided, table: { ...decided.table, game } };
  }
  if (data.arrangement) {
    const { arrangement } = data;
    const players = events.flatMap((event: GameEvent) =>
      isTableEvent(event) && event.type === 'PlayerJoined' ? [event.data] : [],
    );
    const request = { ...data, game: findGame(data.game), arrangement, players };
    return arrangeTable(request, { ...context, tableRulesVersion: arrangement.tableRulesVersion });
  }
  if (earlier === 'on-trust') return trustOpening(events, findGame);
  // A later ruling or offer may have changed the old table since this one was opened from it.
  const isOffer = (event: GameEvent): boolean =>
    isTableEvent(event) && event.type === 'RematchOffered' && event.data.gameId === data.gameId;
  const upTo = earlier.findLastIndex((event) => isOffer(event) || event.metadata.at < first.metadata.at);
  return createRematch(gameBefore(earlier, upTo, findGame), data.seed, findGame, context);
}
