import { Prisma } from '@bluffhouse/db';

/** Selects the ids of the players whose name or username holds these words, whatever their case and accents. */
export function playersCalled(words: string): Prisma.Sql {
  const folded = Prisma.sql`core.fold(${words})`;
  return Prisma.sql`
    SELECT id FROM core.players
    WHERE core.pairs(search_text) @> core.pairs(${folded}) AND strpos(search_text, ${folded}) > 0 AND ${folded} <> ''`;
}
