import type { FeedItem } from '@bluffhouse/contracts';
import type { FeedItem as FeedRow } from '@bluffhouse/db';
import type { Texts } from '../texts/texts.js';

interface WithPlayers {
  readonly players?: readonly { readonly playerId: string; readonly name?: string }[];
}

/** Stored items as they are served, with each player's name as a stranger reads it now. */
export function namedItems(texts: Texts, rows: readonly FeedRow[]): Promise<FeedItem[]> {
  return texts.join({ wordFilter: true, isStranger: true }, ({ nameOf }) =>
    rows.map(({ id, type, at, data }) => {
      const stored = data as WithPlayers;
      const players = stored.players?.map((player) => ({
        ...player,
        name: player.name ?? nameOf(player.playerId),
      }));
      return { id, type, timestamp: at.toISOString(), data: { ...stored, ...(players && { players }) } } as FeedItem;
    }),
  );
}
