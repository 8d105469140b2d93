import type { SanctionKind } from '@bluffhouse/contracts';
import type { Sanction, Transaction } from '@bluffhouse/db';
import { tell } from '../../inbox/tell.js';

/** Tells a player of a sanction as it has just been stored, given or undone, and hands it back. */
export async function tellOfSanction(transaction: Transaction, stored: Sanction): Promise<Sanction> {
  const { id, playerId, kind, reasonId, endsAt, undoneAt } = stored;
  const facts = {
    sanctionId: id,
    sanction: kind as SanctionKind,
    endsAt: endsAt && endsAt.toISOString(),
    undone: undoneAt !== null,
  };
  await tell(transaction, [playerId], { kind: 'sanction', key: id, facts, textId: reasonId });
  return stored;
}
