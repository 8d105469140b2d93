import { eventually, succeeded, type TestPlayer } from './harness.js';
import { read } from './moderation.js';

export const QUICK = { pollMs: 100, gatherMs: 10 };

export const voidGames = (staff: TestPlayer, player: { id: string }, gameIds: string[], fields = {}) =>
  staff.post(`/admin/players/${player.id}/void-games`, { gameIds, note: 'These were thrown.', ...fields });

export const previewVoid = (staff: TestPlayer, player: { id: string }, gameIds: string[]) =>
  staff.post(`/admin/players/${player.id}/void-games/preview`, { gameIds });

export const undoVoid = (staff: TestPlayer, batchId: string) =>
  staff.post(`/admin/void-batches/${batchId}/undo`, { note: 'My mistake.' });

export const batchOnce = (staff: TestPlayer, batchId: string, status: string) =>
  eventually(async () => {
    const batch = await read(staff, `/admin/void-batches/${batchId}`);
    return batch.status === status && batch;
  });

/** Voids the games, and gives the batch once it is done. */
export const voided = async (staff: TestPlayer, player: { id: string }, gameIds: string[]) =>
  batchOnce(staff, succeeded(await voidGames(staff, player, gameIds)).id, 'voided');

export const inboxOf = async (player: TestPlayer) => (await read(player, '/me/inbox')).items;
