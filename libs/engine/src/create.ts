import type { TableChange, TableSettings } from '@bluffhouse/contracts';
import type { Arrangement } from './arrangement.js';
import { isoTime } from './clock.js';
import { startIfAllAreIn } from './commands/arranged.js';
import { resolverIn } from './commands/lobby.js';
import { heritageOf } from './commands/rematch.js';
import { Decision, textKeeper, type CommandContext, type Decided, type KeptText } from './decision.js';
import type { TableEvent } from './events.js';
import { openTable } from './evolve.js';
import { commitmentOf, RANDOMNESS_VERSION } from './fairness.js';
import type { FindGame, Game } from './game.js';
import { LOBBY_RULES_VERSION } from './lobby.js';
import { TABLE_RULES_VERSION } from './rated-play.js';
import type { Table } from './table.js';

const DEFAULT_SETTINGS: TableSettings = { visibility: 'private', wordFilter: false, rated: true, accountsOnly: false };

export interface NewTable extends TableChange {
  readonly gameId: string;
  readonly code: string;
  readonly game: Game;
  readonly hostId: string;
  /** 32 secret random bytes, in hex. */
  readonly seed: string;
}

type Opening = Omit<
  TableEvent<'GameCreated'>['data'],
  'game' | 'commitment' | 'randomnessVersion' | 'lobbyRulesVersion'
>;

function open(game: Game, opening: Opening, context: CommandContext, texts: KeptText[]): Decision {
  const commitment = commitmentOf(opening.seed);
  const { lobbyRulesVersion = LOBBY_RULES_VERSION } = context;
  const data = { ...opening, game: game.id, commitment, randomnessVersion: RANDOMNESS_VERSION, lobbyRulesVersion };
  const created = { type: 'GameCreated', data } as const;
  return Decision.opening(openTable(game, created, isoTime(context.now)), created, context, texts);
}

export function createTable(request: NewTable, context: CommandContext): Decided {
  const { game, gameId, code, hostId, seed } = request;
  const texts: KeptText[] = [];
  const options = resolverIn(context)(game, game.defaultOptions, request.options, textKeeper(texts, context.newId));
  const settings = { ...DEFAULT_SETTINGS, ...request.settings };
  const opening = { gameId, code, hostId, options, settings, seed, previous: null, arrangement: null };
  return open(game, opening, context, texts).conclude('CreateGame');
}

export interface ArrangedTable extends Pick<NewTable, 'gameId' | 'code' | 'game' | 'seed'> {
  /** As the log holds them, such as `game.defaultOptions`. */
  readonly options: object;
  /** `rated` is final, so it must already allow for who is seated. */
  readonly settings: Pick<TableSettings, 'rated' | 'wordFilter'>;
  /** By seat, each with the digest of any entropy that they have given already. */
  readonly players: readonly { readonly playerId: string; readonly entropy: string }[];
  readonly arrangement: Omit<Arrangement, 'tableRulesVersion'>;
}

/** Opens a private table with every seat filled and no host. If it awaits nobody, the game starts at once. */
export function arrangeTable(request: ArrangedTable, context: CommandContext): Decided {
  const { gameId, code, game, options, seed, players } = request;
  if (players.length < game.minSeats || players.length > game.maxSeats) {
    throw new RangeError(`${game.title} cannot be played by ${players.length}.`);
  }
  const { rated, wordFilter } = request.settings;
  const settings = { ...DEFAULT_SETTINGS, rated, wordFilter };
  const arrangement = { ...request.arrangement, tableRulesVersion: context.tableRulesVersion ?? TABLE_RULES_VERSION };
  const opening = { gameId, code, hostId: null, options, settings, seed, previous: null, arrangement };
  const decision = open(game, opening, context, []);
  for (const { playerId, entropy } of players) decision.add({ type: 'PlayerJoined', data: { playerId, entropy } });
  startIfAllAreIn(decision);
  return decision.conclude('ArrangeTable');
}

/** Opens the table that `finished` offered. It keeps the code and the bots; people join it themselves. */
export function createRematch(finished: Table, seed: string, findGame: FindGame, context: CommandContext): Decided {
  const { rematch, code, settings, seats } = finished;
  if (!rematch) throw new Error(`Game ${finished.id} has no rematch.`);
  const { gameId, hostId, options } = rematch;
  const game = findGame(rematch.game);
  const previous = { ...heritageOf(finished), ...(context.lobbyRulesVersion === 1 && { expected: [], setups: {} }) };
  const opening = { gameId, code, hostId, options, settings, seed, previous, arrangement: null };
  const decision = open(game, opening, context, []);
  for (const { playerId, bot } of seats) {
    if (!bot || decision.table.seats.length >= game.maxSeats) continue;
    const level = game.bots.levels.includes(bot.level) ? bot.level : game.bots.levels[0];
    decision.add({ type: 'BotAdded', data: { playerId, level, persona: bot.persona } });
  }
  return decision.conclude('OfferRematch');
}
