import { findGame } from '@bluffhouse/catalog';
import { againstRules, forbidden, notFound, Refusal, type Stake } from '@bluffhouse/contracts';
import type { Player, Transaction } from '@bluffhouse/db';
import { hasEnded, peopleOf, replay, type RecordedEvent, type Table } from '@bluffhouse/engine';
import { NO_STREAM } from '@bluffhouse/event-store';
import { Injectable } from '@nestjs/common';
import { lockSubject } from '../../http/auth/authority.js';
import { admit, ConflictOfInterest } from '../../moderation/conflict-of-interest.js';
import { Resources } from '../../platform/resources.js';
import { GameLog } from '../../tables/game-log.js';

const MAX_FAULTS_NAMED = 20;

export interface VoidOrder {
  readonly staffId: string;
  readonly playerId: string;
  readonly gameIds: readonly string[];
}

/** The games that are about to be voided by a batch, of those named. */
export async function waitingIn(database: Transaction, gameIds: readonly string[]): Promise<string[]> {
  const where = { gameId: { in: [...gameIds] }, state: 'waiting' };
  return (await database.voidBatchGame.findMany({ where })).map(({ gameId }) => gameId);
}

export const beingVoided = (gameId: string): Refusal =>
  againstRules('already-voided', `Game ${gameId} is being voided already.`);

/** As for a sanction, only an admin acts on staff, and nobody on themselves. An erased player's games can be voided. */
export async function requirePowerOver(transaction: Transaction, staff: Player, playerId: string): Promise<void> {
  if (await transaction.player.count({ where: { id: playerId } })) await lockSubject(transaction, staff, playerId);
}

function faultOf(table: Table, playerId: string, stake: Stake | null): Refusal | null {
  const game = `Game ${table.id} (table ${table.code})`;
  if (!peopleOf(table).includes(playerId))
    return againstRules('not-their-game', `${game} is not one of this player's.`);
  if (stake?.barred)
    return forbidden('own-game', `${game} had you in a seat, so another member of staff must void it.`);
  if (table.progress.round === 0) return againstRules('not-started', `${game} never started.`);
  if (!hasEnded(table)) {
    return againstRules('game-in-play', `${game} is still in play. Wait for its end, or open a case on it.`);
  }
  return table.status === 'voided' ? againstRules('already-voided', `${game} is void already.`) : null;
}

/** The first fault gives the code, and `errors` points at each game that has one. */
function refusalOf(faults: ReadonlyMap<string, Refusal>, gameIds: readonly string[], first: Refusal): Refusal {
  const others = faults.size > 1 ? ` ${faults.size - 1} more of the games cannot be voided either.` : '';
  const refusal = new Refusal(first.status, first.code, `${first.message}${others} Nothing was changed.`);
  for (const [gameId, { message }] of [...faults].slice(0, MAX_FAULTS_NAMED)) {
    refusal.atField(`gameIds.${gameIds.indexOf(gameId)}`, message);
  }
  return refusal;
}

/** Checks a list of games against their streams. The preview and the voiding both start here. */
@Injectable()
export class VoidCheck {
  constructor(
    private readonly resources: Resources,
    private readonly log: GameLog,
    private readonly conflicts: ConflictOfInterest,
  ) {}

  /**
   * Gives the staff log's mark. It reads one stream at a time, and past the tables in memory, so play goes on as usual.
   * A stake is judged game by game: else a list with a game of each colleague would leave nobody free of one.
   */
  async admit(
    { staffId, playerId, gameIds }: VoidOrder,
    onGame?: (table: Table, events: readonly RecordedEvent[]) => void,
  ): Promise<{ conflicted?: true }> {
    const waiting = await waitingIn(this.resources.database, gameIds);
    const faults = new Map<string, Refusal>();
    let hasStake = false;
    for (const gameId of new Set(gameIds)) {
      const events = await this.log.read(gameId, NO_STREAM);
      const table = replay(events, findGame);
      if (!table) {
        faults.set(gameId, notFound('game-not-found', `There is no game ${gameId}.`));
        continue;
      }
      const stake = await this.conflicts.inGame(staffId, { table });
      hasStake ||= stake !== null;
      const fault = faultOf(table, playerId, stake) ?? (waiting.includes(gameId) ? beingVoided(gameId) : null);
      if (fault) faults.set(gameId, fault);
      else onGame?.(table, events);
    }
    const [first] = faults.values();
    if (first) throw refusalOf(faults, gameIds, first);
    return { ...admit(await this.conflicts.overPlayer(staffId, playerId)), ...(hasStake && { conflicted: true }) };
  }
}
