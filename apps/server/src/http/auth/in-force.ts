import { forbidden, type Refusal, type SanctionKind } from '@bluffhouse/contracts';
import type { Prisma, Sanction, Transaction } from '@bluffhouse/db';

/** A sanction that stops a player from doing something, with what they are told. */
export interface Restraint {
  readonly endsAt: Date | null;
  readonly reason: string | null;
}

const TIME = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeStyle: 'short', timeZone: 'UTC' });

export const hasRunOut = ({ endsAt }: Pick<Restraint, 'endsAt'>): boolean =>
  endsAt !== null && endsAt <= new Date(Date.now());

export const isInForce = (sanction: Sanction): boolean => !sanction.undoneAt && !hasRunOut(sanction);

export const inForce = (...kinds: SanctionKind[]): Prisma.SanctionWhereInput => ({
  kind: { in: kinds },
  undoneAt: null,
  OR: [{ endsAt: null }, { endsAt: { gt: new Date(Date.now()) } }],
});

export const mayPlayRated = (): Prisma.PlayerWhereInput => ({
  username: { not: null },
  sanctions: { none: inForce('ban', 'rated-ban') },
});

/** Of several in force, the one that ends last. */
export const longest = (
  database: Transaction,
  playerId: string,
  kind: SanctionKind,
  ownerId: string | null = null,
): Promise<Sanction | null> =>
  database.sanction.findFirst({
    where: { playerId: ownerId ? { in: [playerId, ownerId] } : playerId, ...inForce(kind) },
    orderBy: [{ endsAt: { sort: 'desc', nulls: 'first' } }, { createdAt: 'desc' }],
  });

/** With `ownerId`, a bot account's owner's sanctions count too. */
export async function restraintOf(
  database: Transaction,
  playerId: string,
  kind: SanctionKind,
  ownerId: string | null = null,
): Promise<Restraint | null> {
  const sanction = await longest(database, playerId, kind, ownerId);
  if (!sanction) return null;
  const reason = await database.text.findUnique({ where: { id: sanction.reasonId } });
  return { endsAt: sanction.endsAt, reason: reason?.body ?? null };
}

const REFUSALS = {
  ban: { code: 'banned', words: 'You are banned' },
  mute: { code: 'muted', words: 'You are muted' },
  rename: { code: 'name-locked', words: 'A moderator chose your name, and it stays' },
};

export const termOf = ({ endsAt }: Pick<Restraint, 'endsAt'>): string =>
  endsAt ? `until ${TIME.format(endsAt)} UTC` : 'for good';

export function refusalFor(kind: keyof typeof REFUSALS, { endsAt, reason }: Restraint): Refusal {
  const { code, words } = REFUSALS[kind];
  return forbidden(code, `${words} ${termOf({ endsAt })}.${reason ? ` Reason: ${reason}` : ''}`);
}

/** Throws a 403 that gives the reason and the end, if a sanction of one of these kinds is in force. */
export async function requireFreeOf(
  database: Transaction,
  playerId: string,
  ...kinds: (keyof typeof REFUSALS)[]
): Promise<void> {
  const player = await database.player.findUnique({ where: { id: playerId }, select: { ownerId: true } });
  for (const kind of kinds) {
    const restraint = await restraintOf(database, playerId, kind, kind === 'rename' ? null : player?.ownerId);
    if (restraint) throw refusalFor(kind, restraint);
  }
}
