import { outcome, succeeded, type TestPlayer, type TestServer } from './harness.js';

export const storiesBy = (word: string) =>
  [true, false, false].map((truth, index) => ({ text: `${word} tale ${index}`, truth }));

export const trySanction = (staff: TestPlayer, player: TestPlayer, request: object) =>
  staff.post(`/admin/players/${player.id}/sanctions`, { reason: 'House rules.', ...request });
export const sanction = async (staff: TestPlayer, player: TestPlayer, request: object) =>
  succeeded(await trySanction(staff, player, request));
export const undo = async (staff: TestPlayer, { id }: { id: string }) =>
  outcome(await staff.request('DELETE', `/admin/sanctions/${id}`));
export const setRole = async (staff: TestPlayer, player: TestPlayer, role: string) =>
  outcome(await staff.request('PUT', `/admin/players/${player.id}/role`, { role }));
export const say = async (player: TestPlayer, gameId: string, text: string) =>
  succeeded(await player.post(`/games/${gameId}/chat`, { text }));
export const report = async (player: TestPlayer, subject: object, fields = {}) =>
  outcome(await player.post('/reports', { subject, category: 'abuse', ...fields }));
export const read = async (player: TestPlayer, path: string) => succeeded(await player.get(path));

/** Seats the players in this order. */
export async function seat([host, ...others]: TestPlayer[], game = 'liars-dice', options = {}) {
  const { id, code } = succeeded(await host.post('/games', { game, options: { turnSeconds: 0, ...options } }));
  for (const player of others) await player.act(id, { type: 'JoinGame', code });
  return id as string;
}

/** Pants on Fire! with the host's stories up for the vote, and everyone else's written but untold. */
export async function storyTable(players: TestPlayer[], words: string[], options = {}) {
  const id = await seat(players, 'pants-on-fire', { writeSeconds: 0, firstStoryteller: 0, rounds: 1, ...options });
  await players[0].act(id, { type: 'StartGame' });
  for (const [index, player] of players.entries()) {
    await player.act(id, { type: 'TellStories', round: 1, stories: storiesBy(words[index]) });
  }
  return id;
}

export const guests = (server: TestServer, ...names: string[]) => Promise.all(names.map((name) => server.guest(name)));
