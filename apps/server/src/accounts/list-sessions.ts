import type { SessionList } from '@bluffhouse/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Caller } from '../http/auth/caller.js';
import { endOf, idleCutOff } from '../http/auth/tokens.js';
import { Resources } from '../platform/resources.js';

export class ListSessions extends Query<SessionList> {
  constructor(readonly caller: Caller) {
    super();
  }
}

@QueryHandler(ListSessions)
export class ListSessionsHandler implements IQueryHandler<ListSessions> {
  constructor(private readonly resources: Resources) {}

  async execute({ caller: { playerId, sessionId } }: ListSessions): Promise<SessionList> {
    const rows = await this.resources.database.session.findMany({
      where: { playerId, lastUsedAt: { gte: idleCutOff() } },
      include: { player: true },
      orderBy: { lastUsedAt: 'desc' },
    });
    const live = rows.filter((row) => endOf(row, this.resources.settings) > Date.now());
    const sessions = live.map(({ id, device, createdAt, lastUsedAt }) => ({
      id,
      device,
      createdAt: createdAt.toISOString(),
      lastUsedAt: lastUsedAt.toISOString(),
      current: id === sessionId,
    }));
    return { sessions: sessions.sort((one, other) => Number(other.current) - Number(one.current)) };
  }
}
