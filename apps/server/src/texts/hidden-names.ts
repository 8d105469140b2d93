import type { Transaction } from '@bluffhouse/db';
import type { Lookups } from '@bluffhouse/engine';

const HIDDEN_NAME = 'Hidden player';

type NameOf = Lookups['nameOf'];

/**
 * Anyone can mute, block or report any id, and listing those must not be a way to learn the name of a stranger who has
 * hidden their page. Gives what makes a `nameOf` keep such names back.
 */
export async function hidingStrangers(
  database: Transaction,
  readerId: string,
  playerIds: readonly string[],
): Promise<(nameOf: NameOf) => NameOf> {
  const rows = await database.$queryRaw<{ id: string }[]>`
    select id::text from core.players where id = any(${playerIds}::uuid[]) and page_hidden and not exists (
      select from read.all_game_players own join read.all_game_players theirs using (game_id)
      where own.player_id = ${readerId}::uuid and theirs.player_id = players.id)`;
  const hiddenIds = new Set(rows.map(({ id }) => id));
  return (nameOf) => (id) => (hiddenIds.has(id) ? HIDDEN_NAME : nameOf(id));
}
