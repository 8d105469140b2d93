import type { Presence } from '@bluffhouse/contracts';
import { seatOf } from '@bluffhouse/engine';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { Query, QueryBus, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Attendance } from '../games/attendance.js';
import { Tables } from '../games/tables.js';
import { Feeds } from '../live/feeds.js';
import { Alarms } from '../platform/alarms.js';
import { logFailure } from '../platform/problems.js';
import { Resources } from '../platform/resources.js';
import { Texts } from '../texts/texts.js';

const MAX_NAMED_SPECTATORS = 50;
/** A crowd that arrives together is announced once. */
const GATHER_MS = 100;
const SEATING_EVENTS = new Set(['PlayerJoined', 'PlayerLeft', 'PlayerWentAway', 'SeatHandedOver']);

export class GetPresence extends Query<Presence> {
  constructor(readonly gameId: string) {
    super();
  }
}

@QueryHandler(GetPresence)
export class GetPresenceHandler implements IQueryHandler<GetPresence> {
  constructor(
    private readonly tables: Tables,
    private readonly attendance: Attendance,
    private readonly texts: Texts,
  ) {}

  async execute({ gameId }: GetPresence): Promise<Presence> {
    const table = await this.tables.current(gameId);
    const everyone = this.attendance.connected(gameId);
    const watching = everyone.filter((playerId) => seatOf(table, playerId) === null);
    return this.texts.join(table.settings, ({ nameOf }) => ({
      connected: everyone.filter((playerId) => seatOf(table, playerId) !== null),
      spectators: watching.slice(0, MAX_NAMED_SPECTATORS).map((playerId) => ({ playerId, name: nameOf(playerId) })),
      spectatorCount: watching.length,
    }));
  }
}

@Injectable()
export class PresenceFeed implements OnModuleDestroy {
  private readonly alarms = new Alarms();

  constructor(
    private readonly resources: Resources,
    private readonly queries: QueryBus,
    private readonly feeds: Feeds,
    tables: Tables,
  ) {
    feeds.onAudienceChange((gameId) => this.announceSoon(gameId));
    tables.listen(({ id }, events) => {
      if (events.some(({ type }) => SEATING_EVENTS.has(type))) this.announceSoon(id);
    });
  }

  onModuleDestroy(): void {
    this.alarms.stop();
  }

  private announceSoon(gameId: string): void {
    if (!this.feeds.isFollowed(gameId)) return;
    this.alarms.setUnlessSooner(gameId, GATHER_MS, () => void this.announce(gameId));
  }

  private async announce(gameId: string): Promise<void> {
    try {
      const presence = await this.queries.execute(new GetPresence(gameId));
      this.feeds.broadcast(gameId, { type: 'presence', gameId, presence });
    } catch (error) {
      logFailure(this.resources.logger, 'Presence could not be announced', error, { gameId });
    }
  }
}
