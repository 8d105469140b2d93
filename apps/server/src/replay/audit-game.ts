import { findGame } from '@bluffhouse/catalog';
import type { Audit } from '@bluffhouse/contracts';
import { audit, isTableEvent, type GameEvent } from '@bluffhouse/engine';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { StaffLog } from '../staff-log/staff-log.js';
import { GameLog } from '../tables/game-log.js';
import { gameNotFound } from '../tables/tables.js';

export class AuditGame extends Query<Audit> {
  constructor(
    readonly staffId: string,
    readonly gameId: string,
  ) {
    super();
  }
}

export const previousIdOf = (first: GameEvent): string | undefined =>
  isTableEvent(first) && first.type === 'GameCreated' ? first.data.previous?.gameId : undefined;

@QueryHandler(AuditGame)
export class AuditGameHandler implements IQueryHandler<AuditGame> {
  constructor(
    private readonly log: GameLog,
    private readonly staffLog: StaffLog,
  ) {}

  async execute({ staffId, gameId }: AuditGame): Promise<Audit> {
    const events = await this.log.read(gameId, -1);
    if (!events[0]) throw gameNotFound();
    const previousId = previousIdOf(events[0]);
    const result = audit(events, findGame, previousId ? await this.log.read(previousId, -1) : []);
    await this.staffLog.record({ staffId, action: 'audit-game', gameId, details: { verdict: result.verdict } });
    return result;
  }
}
