import type { Presence } from '@bluffhouse/contracts';
import { seatOf, type Table } from '@bluffhouse/engine';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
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

function presenceAt(table: Table, attendance: Attendance, texts: Texts): Promise<Presence> {
  const everyone = attendance.connected(table.id);
  const watching = everyone.filter((playerId) => seatOf(table, playerId) === null);
  return texts.join(table.settings, ({ nameOf }) => ({
    connected: everyone.filter((playerId) => seatOf(table, playerId) !== null),
    spectators: watching.slice(0, MAX_NAMED_SPECTATORS).map((playerId) => ({ playerId, name: nameOf(playerId) })),
    spectatorCount: watching.length,
  }));
}

@QueryHandler(GetPresence)
export class GetPresenceHandler implements IQueryHandler<GetPresence> {
  constructor(
    private readonly tables: Tables,
    private readonly attendance: Attendance,
    private readonly texts: Texts,
  ) {}

  async execute({ gameId }: GetPresence): Promise<Presence> {
    return presenceAt(await this.tables.current(gameId), this.attendance, this.texts);
  }
}

@Injectable()
export class PresenceFeed implements OnModuleDestroy {
  private readonly alarms = new Alarms();

  constructor(
    private readonly resources: Resources,
    private readonly feeds: Feeds,
    private readonly tables: Tables,
    private readonly attendance: Attendance,
    private readonly texts: Texts,
  ) {
    attendance.onChangeElsewhere((gameId) => this.announceSoon(gameId));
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
      // Memory is recent enough: a change of seats that it lacks is announced when it comes.
      const table = this.tables.peek(gameId) ?? (await this.tables.current(gameId));
      const presence = await presenceAt(table, this.attendance, this.texts);
      this.feeds.broadcast(gameId, { type: 'presence', gameId, presence });
    } catch (error) {
      logFailure(this.resources.logger, 'Presence could not be announced', error, { gameId });
    }
  }
}
