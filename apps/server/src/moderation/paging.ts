import { Prisma } from '@bluffhouse/db';

export const PAGE_SIZE = 25;

interface Dated {
  readonly id: string;
  readonly createdAt: Date;
}

type Direction = 'asc' | 'desc';

interface PageSearch {
  readonly where: object;
  readonly orderBy: Record<string, Direction>[];
  readonly take: number;
}

/** A cursor names a place instead of a row, so it holds while rows come and go. */
export function pageAfter(cursor: string | undefined, direction: Direction, idField = 'id'): PageSearch {
  const [time, id] = cursor?.split('_') ?? [];
  const createdAt = new Date(Number(time));
  const past = direction === 'asc' ? 'gt' : 'lt';
  return {
    where: cursor ? { OR: [{ createdAt: { [past]: createdAt } }, { createdAt, [idField]: { [past]: id } }] } : {},
    orderBy: [{ createdAt: direction }, { [idField]: direction }],
    take: PAGE_SIZE + 1,
  };
}

/** The same, newest first, as the last condition and the order of a raw query. */
export function sqlPageBefore(cursor: string | undefined): Prisma.Sql {
  const [time, id] = cursor?.split('_') ?? [];
  const before = cursor
    ? Prisma.sql`(created_at, id) < (${new Date(Number(time))}::timestamptz, ${id}::uuid)`
    : Prisma.sql`true`;
  return Prisma.sql`${before} ORDER BY created_at DESC, id DESC LIMIT ${PAGE_SIZE + 1}`;
}

export function splitPage<Row extends Dated>(found: Row[]): { rows: Row[]; next: string | null } {
  const last = found.length > PAGE_SIZE ? found[PAGE_SIZE - 1] : undefined;
  return { rows: found.slice(0, PAGE_SIZE), next: last ? `${last.createdAt.getTime()}_${last.id}` : null };
}
