import type { RecentTablemate } from '@bluffhouse/contracts';
import { api } from '../api/client';
import { isolated } from '../lib/words';
import { notify } from '../ui/toasts';

/** The server never says whether an invitation arrived, since that would give a block away. */
const sent = new Set<string>();

export const wasInvited = (gameId: string, playerId: string): boolean => sent.has(`${gameId} ${playerId}`);

export async function invite(gameId: string, { playerId, name }: RecentTablemate): Promise<void> {
  await api().tablemates.invite(gameId, playerId);
  sent.add(`${gameId} ${playerId}`);
  notify(`You have invited ${isolated(name)}.`, 'success');
}
