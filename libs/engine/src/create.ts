import type { TableChange, TableSettings } from '@bluffhouse/contracts';
import { isoTime } from './clock.js';
import { resolveOptions } from './commands/lobby.js';
import { heritageOf } from './commands/rematch.js';
import { Decision, textKeeper, type CommandContext, type Decided, type KeptText } from './decision.js';
import type { TableEvent } from './events.js';
import { openTable } from './evolve.js';
import { commitmentOf, RANDOMNESS_VERSION } from './fairness.js';
import type { FindGame, Game } from './game.js';
import { LOBBY_RULES_VERSION } from './lobby.js';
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
  const options = resolveOptions(game, game.defaultOptions, request.options, textKeeper(texts, context.newId));
  const settings = { ...DEFAULT_SETTINGS, ...request.settings };
  const opening = { gameId, code, hostId, options, settings, seed, previous: null };
  return open(game, opening, context, texts).conclude('CreateGame');
}

/** Opens the table that `finished` offered. It keeps the code and the bots; people join it themselves. */
export function createRematch(finished: Table, seed: string, findGame: FindGame, context: CommandContext): Decided {
  const { rematch, code, settings, seats } = finished;
  if (!rematch) throw new Error(`Game ${finished.id} has no rematch.`);
  const { gameId, hostId, options } = rematch;
  const game = findGame(rematch.game);
  const previous = { ...heritageOf(finished), ...(context.lobbyRulesVersion === 1 && { expected: [], setups: {} }) };
  const opening = { gameId, code, hostId, options, settings, seed, previous };
  const decision = open(game, opening, context, []);
  for (const { playerId, bot } of seats) {
    if (!bot || decision.table.seats.length >= game.maxSeats) continue;
    const level = game.bots.levels.includes(bot.level) ? bot.level : game.bots.levels[0];
    decision.add({ type: 'BotAdded', data: { playerId, level, persona: bot.persona } });
  }
  return decision.conclude('OfferRematch');
}
