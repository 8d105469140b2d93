import type { Transaction } from '@bluffhouse/db';
import { hasEnded, peopleOf, type Lookups, type Table } from '@bluffhouse/engine';
import { HIDDEN_PLAYER } from './shown-name.js';

type NameOf = Lookups['nameOf'];

/** Anyone can find an ended public game in the history of one of its players, which must not name the hidden ones. */
export const isPublicRecord = (table: Table): boolean => hasEnded(table) && table.settings.visibility === 'public';

export const isStrangerTo = (table: Table, playerId: string | null): boolean =>
  isPublicRecord(table) && (playerId === null || !peopleOf(table).includes(playerId));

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
  return (nameOf) => (id) => (hiddenIds.has(id) ? HIDDEN_PLAYER : nameOf(id));
}
