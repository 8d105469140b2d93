import type { ServerMessage, Presence as Visitors } from '@bluffhouse/contracts';
import { seatOf, type Lookups, type Table } from '@bluffhouse/engine';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Alarms } from '../platform/alarms.js';
import { NodeEvents } from '../platform/node-events.js';
import { logFailure } from '../platform/problems.js';
import { Resources } from '../platform/resources.js';
import { Presence } from '../presence/presence.js';
import { Tables } from '../tables/tables.js';
import { readingOf, Texts } from '../texts/texts.js';
import { Feeds, type Subscriber } from './feeds.js';

const MAX_NAMED_SPECTATORS = 50;
/** A crowd that arrives together is announced once. */
const GATHER_MS = 100;
/** An audience above this size is a crowd, whose spectators hear of changes less often. */
const CROWD = 32;
const SEATING_EVENTS = new Set(['PlayerJoined', 'PlayerLeft', 'PlayerWentAway', 'SeatHandedOver']);

export class GetPresence extends Query<Visitors> {
  constructor(
    readonly gameId: string,
    readonly readerId: string,
  ) {
    super();
  }
}

function visitorsAt(table: Table, everyone: readonly string[], { nameOf }: Lookups): Visitors {
  const watching = everyone.filter((playerId) => seatOf(table, playerId) === null);
  return {
    connected: everyone.filter((playerId) => seatOf(table, playerId) !== null),
    spectators: watching.slice(0, MAX_NAMED_SPECTATORS).map((playerId) => ({ playerId, name: nameOf(playerId) })),
    spectatorCount: watching.length,
  };
}

@QueryHandler(GetPresence)
export class GetPresenceHandler implements IQueryHandler<GetPresence> {
  constructor(
    private readonly tables: Tables,
    private readonly presence: Presence,
    private readonly texts: Texts,
  ) {}

  async execute({ gameId, readerId }: GetPresence): Promise<Visitors> {
    const table = await this.tables.current(gameId);
    const everyone = this.presence.connected(gameId);
    return this.texts.join(readingOf(table, readerId), (lookups) => visitorsAt(table, everyone, lookups));
  }
}

@Injectable()
export class PresenceFeed implements OnModuleDestroy {
  private readonly alarms = new Alarms();
  private readonly crowdAlarms = new Alarms();

  constructor(
    private readonly resources: Resources,
    private readonly feeds: Feeds,
    private readonly tables: Tables,
    private readonly presence: Presence,
    private readonly texts: Texts,
    events: NodeEvents,
  ) {
    events.on('audience-changed', (gameId) => this.announceSoon(gameId));
    events.on('table-changed', ({ id }, recorded) => {
      if (recorded.some(({ type }) => SEATING_EVENTS.has(type))) this.announceSoon(id);
    });
  }

  onModuleDestroy(): void {
    this.alarms.stop();
    this.crowdAlarms.stop();
  }

  private announceSoon(gameId: string): void {
    const { size } = this.feeds.audienceOf(gameId);
    if (size === 0) return;
    this.alarms.setUnlessSooner(gameId, GATHER_MS, () => void this.announce(gameId, size <= CROWD));
    if (size <= CROWD) return;
    // The wait grows with the crowd, so that the messages a second do not.
    const waitMs = size * this.resources.timing.presenceMsEach;
    this.crowdAlarms.setUnlessSooner(gameId, waitMs, () => void this.announce(gameId, true));
  }

  /** Players and newcomers are always told. */
  private async announce(gameId: string, toAll: boolean): Promise<void> {
    try {
      // Memory is recent enough: a change of seats that it lacks is announced when it comes.
      const table = this.tables.peek(gameId) ?? (await this.tables.current(gameId));
      const everyone = this.presence.connected(gameId);
      const write = (lookups: Lookups): ServerMessage => ({
        type: 'presence',
        gameId,
        presence: visitorsAt(table, everyone, lookups),
      });
      const message = await this.texts.joinForAll(table.settings, write);
      const isDue = ({ knowsPresence, connection }: Subscriber): boolean =>
        toAll || !knowsPresence || seatOf(table, connection.caller.playerId) !== null;
      const audience = [...this.feeds.audienceOf(gameId)].filter(isDue);
      for (const subscriber of audience) subscriber.knowsPresence = true;
      this.feeds.tell(audience, message);
    } catch (error) {
      logFailure(this.resources.logger, 'Presence could not be announced', error, { gameId });
    }
  }
}
