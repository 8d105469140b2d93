import type { FeedItem } from '@bluffhouse/contracts';
import type { Database, FeedItem as FeedRow } from '@bluffhouse/db';
import { NIL } from 'uuid';
import { hidingStrangers } from '../texts/hidden-names.js';
import type { Texts } from '../texts/texts.js';

interface WithPlayers {
  readonly players?: readonly { readonly playerId: string; readonly name?: string }[];
}

/** Stored items as they are served, with each player's name as a stranger reads it now. */
export async function namedItems(database: Database, texts: Texts, rows: readonly FeedRow[]): Promise<FeedItem[]> {
  const playerIds = rows.flatMap((row) => row.playerIds);
  const hiding = await hidingStrangers(database, NIL, playerIds);
  return texts.join({ wordFilter: true }, ({ nameOf }) =>
    rows.map(({ id, type, at, data }) => {
      const stored = data as WithPlayers;
      const players = stored.players?.map((player) => ({
        ...player,
        name: player.name ?? hiding(nameOf)(player.playerId),
      }));
      return { id, type, timestamp: at.toISOString(), data: { ...stored, ...(players && { players }) } } as FeedItem;
    }),
  );
}
