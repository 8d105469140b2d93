import { Refusal } from '@bluffhouse/contracts';
import { Prisma, type Transaction } from '@bluffhouse/db';
import { Injectable } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { FlagQueue } from '../fair-play/flag-queue.js';
import { Resources } from '../platform/resources.js';
import { ErasePlayer } from '../privacy/erase.js';
import { daysAgo, FIRST_ID, gamesInUse, openCases, type Pruning } from './in-use.js';

const { sql } = Prisma;

const GUESTS_AT_ONCE = 200;

/** A condition on `core.players guest`: long unseen, and of no more concern to staff or to a table. */
const isIdle = (since: Date): Prisma.Sql => sql`
  username is null and owner_id is null and created_at < ${since}
  and not exists (select from core.sessions where player_id = guest.id and last_used_at >= ${since})
  and not exists (select from core.sightings where player_id = guest.id and last_seen_at >= ${since})
  and not exists (select from read.all_game_players where player_id = guest.id and created_at >= ${since})
  and not exists (select from read.online_players where guest.id = any (player_ids) and seen_at >= ${since})
  and not exists (select from read.live_games where guest.id = any (player_ids))
  and not exists (
    select from read.tournament_players join read.tournaments on tournaments.id = tournament_id
    where player_id = guest.id and ended_at is null)
  and not exists (select from (${openCases()}) open where guest.id = any (player_ids))
  and not exists (select from core.texts where author_id = guest.id and game_id in (${gamesInUse()}))
  and not exists (select from core.reports where status = 'open' and guest.id in (player_id, partner_id))
  and not exists (
    select from core.complaints join core.reports on reports.id = report_id where status = 'open' and reporter_id = guest.id)
  and not exists (
    select from core.sanctions where player_id = guest.id and kind = 'ban' and undone_at is null
      and coalesce(ends_at > ${daysAgo(0)}, true))`;

/** Erases guests who have gone, just as if they had asked for it. */
@Injectable()
export class IdleGuests {
  constructor(
    private readonly resources: Resources,
    private readonly commands: CommandBus,
    private readonly flags: FlagQueue,
  ) {}

  async *prune(days: number): Pruning {
    const since = daysAgo(days);
    const flagged = sql`select unnest("playerIds") from (${await this.flags.all()}) flags where status = 'open'`;
    for (let after = FIRST_ID; ;) {
      const guests = await this.resources.database.$queryRaw<{ id: string }[]>`
        select id from core.players guest where id > ${after}::uuid and ${isIdle(since)} and id not in (${flagged})
        order by id limit ${GUESTS_AT_ONCE}`;
      if (guests.length === 0) return;
      for (const { id } of guests) {
        yield await this.erase(id, since);
        after = id;
      }
    }
  }

  private async erase(id: string, since: Date): Promise<0 | 1> {
    const isStillIdle = async (transaction: Transaction): Promise<boolean> =>
      (await transaction.$executeRaw`select from core.players guest where id = ${id}::uuid and ${isIdle(since)}`) > 0;
    try {
      await this.commands.execute(new ErasePlayer(id, undefined, isStillIdle));
      return 1;
    } catch (error) {
      // They have just come back, or another node was first.
      if (error instanceof Refusal && error.status < 500) return 0;
      throw error;
    }
  }
}
