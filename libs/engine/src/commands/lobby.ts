import { againstRules, malformed, parseInput, quote, type TableChange } from '@bluffhouse/contracts';
import type { CommandContext, Decision, ResolveOptions } from '../decision.js';
import { digestOf } from '../fairness.js';
import type { EarlierPlay } from '../game.js';
import { TABLE_RULES_VERSION, unratedReasons } from '../rated-play.js';
import { seatOf } from '../table.js';
import { checkIn, startWithoutLatecomers } from './arranged.js';
import {
  actingPlayerId,
  requireDirector,
  requireFreeSeat,
  requireHost,
  requireLobby,
  requireNotBarred,
} from './checks.js';
import { requireCode, requireMayJoin } from './entry.js';
import { beginPlay } from './play.js';
import { returnToSeat } from './seats.js';

const digestOrEmpty = ({ context: { digest = digestOf } }: Decision, entropy?: string): string =>
  entropy ? digest(entropy) : '';

export const resolveOptions: ResolveOptions = (game, current, input, keepText, earlier) =>
  game.applyOptions(current, parseInput(game.schemas.optionsInput, input ?? {}, 'option'), keepText, earlier);

export const resolverIn = (context: CommandContext): ResolveOptions => context.resolveOptions ?? resolveOptions;

export const earlierPlay = ({ context: { readText } }: Decision, carry: unknown): EarlierPlay<unknown> | undefined =>
  readText && carry !== undefined ? { carry, readText } : undefined;

export function joinGame(decision: Decision, code: string, entropy?: string): void {
  const { table } = decision;
  const playerId = actingPlayerId(decision);
  requireCode(table, code);
  requireNotBarred(table, playerId);
  if (seatOf(table, playerId) !== null) {
    const checksIn = table.arrangement && table.status === 'lobby';
    return checksIn ? checkIn(decision, digestOrEmpty(decision, entropy)) : returnToSeat(decision);
  }
  requireMayJoin(table, playerId, decision.context);
  decision.add({ type: 'PlayerJoined', data: { playerId, entropy: digestOrEmpty(decision, entropy) } });
}

export function changeOptions(decision: Decision, change: TableChange): void {
  const { table } = decision;
  requireHost(decision);
  requireLobby(table);
  const earlier = earlierPlay(decision, table.previous?.carries[table.game.id]);
  const options = resolverIn(decision.context)(table.game, table.options, change.options, decision.keepText, earlier);
  decision.add({ type: 'OptionsChanged', data: { options, settings: { ...table.settings, ...change.settings } } });
}

export function addBot(decision: Decision, wantedLevel?: string): void {
  const { table } = decision;
  const { levels } = table.game.bots;
  const level = wantedLevel ?? levels[0];
  requireHost(decision);
  requireLobby(table);
  if (!levels.includes(level)) {
    throw malformed('unknown-bot-level', `There is no ${quote(level)} bot. Choose from: ${levels.join(', ')}.`);
  }
  requireFreeSeat(table);
  let persona = 0;
  while (table.seats.some((seat) => seat.bot?.persona === persona)) persona++;
  decision.add({ type: 'BotAdded', data: { playerId: decision.context.newId(), level, persona } });
}

export function startGame(decision: Decision, entropy?: string): void {
  if (decision.table.arrangement) {
    requireDirector(decision, 'decides');
    requireLobby(decision.table);
    return startWithoutLatecomers(decision);
  }
  const host = requireHost(decision);
  const { table } = decision;
  const { game, seats } = table;
  requireLobby(table);
  if (seats.length < game.minSeats) {
    throw againstRules('too-few-players', `${game.title} needs at least ${game.minSeats} players.`);
  }
  const entropies = seats.map(
    (seat, index) => (index === host.seat && digestOrEmpty(decision, entropy)) || seat.entropy,
  );
  const { now, tableRulesVersion = TABLE_RULES_VERSION } = decision.context;
  const reasons = unratedReasons(table, decision.facts, now);
  const rated = reasons.every((reason) => reason === 'rules-changed' && tableRulesVersion === 1);
  beginPlay(decision, entropies, rated, tableRulesVersion);
}
