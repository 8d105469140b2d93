import { forbidden } from '@bluffhouse/contracts';
import type { Database } from '@bluffhouse/db';
import { playerNotFound } from '../http/auth/authority.js';
import { idParam } from '../http/id-param.js';
import type { Reading } from '../texts/lookups.js';

/** Anyone may open a stats page, so others' names are filtered there, whatever their tables had chosen. */
export const statsReading = (readerId: string | null): Reading => ({ wordFilter: true, readerId });

export interface PageOwner {
  readonly registered: boolean;
  readonly hidden: boolean;
}

export const PlayerId = (): ParameterDecorator => idParam(playerNotFound);

/** Read from the core tables, so that hiding and erasure take effect at once. A bot or an erased player has no page. */
export async function requirePage({ player }: Database, playerId: string, viewerId: string | null): Promise<PageOwner> {
  const owner = await player.findUnique({ where: { id: playerId }, select: { username: true, pageHidden: true } });
  if (!owner) throw playerNotFound();
  if (owner.pageHidden && playerId !== viewerId) throw forbidden('page-hidden', 'This player has hidden their page.');
  return { registered: owner.username !== null, hidden: owner.pageHidden };
}
