import type { Prisma, Transaction } from '@bluffhouse/db';
import type { EndedGame, EndedSeat } from './fold/ended-game.js';

export type Result = Pick<EndedGame, 'id' | 'game' | 'status' | 'endedAt' | 'seconds'> & {
  readonly seats: readonly Omit<EndedSeat, 'facts'>[];
};

/** Ended games, the latest first. It is for hundreds at once, so it leaves out the seats' facts, which are most of a row. */
export const readResults = (database: Transaction, where: Prisma.Sql): Promise<Result[]> => database.$queryRaw`
  select id::text, game, status, ended_at as "endedAt", seconds, (
    select json_agg(seat - 'facts' order by place) from jsonb_array_elements(seats) with ordinality seated (seat, place)
  ) as seats
  from read.stat_games where ${where} order by sequence desc`;
