import { Query, QueryBus, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { ListMutes } from '../chat/mutes.js';
import { Resources } from '../platform/resources.js';
import { StaffLog } from '../staff-log/staff-log.js';
import { GameJobs } from '../tables/game-jobs.js';
import { Incidents } from './incidents.js';
import { job, type OutsideStream } from './timeline.job.js';

const MAX_CHAT_LINES = 2000;

/** Gives a `Timeline` as JSON. */
export class GetTimeline extends Query<Uint8Array> {
  constructor(
    readonly role: 'staff' | 'player',
    readonly playerId: string,
    readonly gameId: string,
    readonly as: number | undefined,
  ) {
    super();
  }
}

@QueryHandler(GetTimeline)
export class GetTimelineHandler implements IQueryHandler<GetTimeline> {
  constructor(
    private readonly resources: Resources,
    private readonly queries: QueryBus,
    private readonly incidents: Incidents,
    private readonly jobs: GameJobs,
    private readonly staffLog: StaffLog,
  ) {}

  execute(query: GetTimeline): Promise<Uint8Array> {
    const { role, playerId, gameId, as } = query;
    const open = (seat: number | null): Promise<OutsideStream> => this.open(query, seat);
    return this.jobs.run(playerId, job, { role, playerId, gameId, as }, { open });
  }

  private async open({ role, playerId, gameId }: GetTimeline, as: number | null): Promise<OutsideStream> {
    const staff = role === 'staff';
    const muted = staff ? [] : (await this.queries.execute(new ListMutes(playerId))).muted;
    const where = { gameId, playerId: { notIn: muted } };
    const [chat, incidents] = await Promise.all([
      this.resources.database.chatLine.findMany({ where, orderBy: { sequence: 'desc' }, take: MAX_CHAT_LINES }),
      staff ? this.incidents.of(gameId) : [],
      staff && this.staffLog.record({ staffId: playerId, action: 'open-replay', gameId, details: { as } }),
    ]);
    return { chat: chat.toReversed(), incidents };
  }
}
