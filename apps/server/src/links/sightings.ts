import { LINKS_KEPT_DAYS } from '@bluffhouse/contracts';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { LRUCache } from 'lru-cache';
import type { SenderRequest } from '../limits/sender.js';
import { Loop } from '../platform/loop.js';
import { logFailure } from '../platform/problems.js';
import { Resources } from '../platform/resources.js';
import { DAY_MS } from '../platform/time.js';
import { deviceIdOf, keepDeviceId } from './device-cookie.js';
import { loadKeyedHash } from './keyed-hash.js';

const HOUR_MS = 60 * 60_000;
/** Of a player's devices, and of their networks. The earliest stay too, so that a flood of new ones hides nothing. */
const KEPT = { earliest: 10, latest: 20 };

/** An older sighting counts for nothing, even before the sweep has deleted it. */
export const sightingCutOff = (): Date => new Date(Date.now() - LINKS_KEPT_DAYS * DAY_MS);

const networkOf = (request: SenderRequest): string | undefined =>
  request.sender?.network === 'unknown' ? undefined : request.sender?.network;

/** Records where players sign in and open pages, and forgets that in time. Moves never come this way. */
@Injectable()
export class Sightings implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly noted = new LRUCache<string, true>({ max: 20_000, ttl: HOUR_MS });
  private readonly sweeper = new Loop(
    HOUR_MS,
    () => this.sweep(),
    (error) => logFailure(this.resources.logger, 'Old sightings could not be deleted', error),
  );

  constructor(private readonly resources: Resources) {}

  onApplicationBootstrap(): void {
    this.sweeper.start();
  }

  onModuleDestroy(): Promise<void> {
    return this.sweeper.stop();
  }

  /** Call it after the session's cookie is set, since a program may take the first cookie for that one. */
  async noteSignIn(playerId: string, reply: FastifyReply): Promise<void> {
    const seen = { device: keepDeviceId(reply), network: networkOf(reply.request) };
    // Nobody is turned away because this could not be written.
    await this.write(playerId, seen).catch((error: unknown) =>
      logFailure(this.resources.logger, 'A sighting could not be written', error),
    );
  }

  /** The same, but at most once an hour while nothing changes. */
  async noteVisit(playerId: string, reply: FastifyReply): Promise<void> {
    const key = [playerId, deviceIdOf(reply.request), networkOf(reply.request)].join(' ');
    if (this.noted.has(key)) return;
    this.noted.set(key, true);
    await this.noteSignIn(playerId, reply);
  }

  private async write(playerId: string, seen: Record<'device' | 'network', string | undefined>): Promise<void> {
    const { database } = this.resources;
    const hashOf = await loadKeyedHash(database);
    const rows = (['device', 'network'] as const).flatMap((kind) => {
      const value = seen[kind];
      return value ? [{ kind, hash: hashOf(kind, value) }] : [];
    });
    const now = new Date(Date.now());
    // The lock keeps the player from being erased meanwhile, and finds no row if they were.
    await database.$executeRaw`
      insert into core.sightings (player_id, hash, kind, first_seen_at, last_seen_at)
      select id, hash, kind, ${now}::timestamptz, ${now}::timestamptz
      from (select id from core.players where id = ${playerId}::uuid for key share) player,
        json_to_recordset(${JSON.stringify(rows)}::json) as seen (kind text, hash text)
      on conflict (player_id, hash) do update set last_seen_at = excluded.last_seen_at`;
    await database.$executeRaw`
      delete from core.sightings where player_id = ${playerId}::uuid and hash in (
        select hash from (
          select hash, row_number() over (partition by kind order by first_seen_at) as from_first,
            row_number() over (partition by kind order by last_seen_at desc) as from_last
          from core.sightings where player_id = ${playerId}::uuid
        ) ranked where from_first > ${KEPT.earliest} and from_last > ${KEPT.latest})`;
  }

  private async sweep(): Promise<void> {
    const { sighting, keptBan } = this.resources.database;
    await sighting.deleteMany({ where: { lastSeenAt: { lt: sightingCutOff() } } });
    await keptBan.deleteMany({ where: { endsAt: { lte: new Date(Date.now()) } } });
  }
}
