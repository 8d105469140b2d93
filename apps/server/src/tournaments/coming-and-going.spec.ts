import { randomUUID } from 'node:crypto';
import { eventually, outcome, succeeded, type TestPlayer, type TestServer } from '../../test/harness.js';
import { read, sanction, storiesBy } from '../../test/moderation.js';
import { disqualify, standingOf, TestTournament, useClub } from '../../test/tournaments.js';

let server: TestServer, director: TestPlayer, admin: TestPlayer;
useClub((club) => ({ server, director, admin } = club));

const STORIES = { game: 'pants-on-fire', options: { rounds: 1 } };

/** The first seat guesses right and the others wrong, so that it wins. */
async function tellAndVote(tournament: TestTournament, { gameId, playerIds }) {
  const players: TestPlayer[] = playerIds.map((playerId) => tournament.player(playerId));
  for (const player of players) await player.act(gameId, { type: 'TellStories', round: 1, stories: storiesBy('A') });
  let view = await director.view(gameId);
  while (view.status === 'playing') {
    const { voted, storyteller } = view.state;
    const seat = voted.findIndex((hasVoted, each) => !hasVoted && each !== storyteller);
    const votes = seat === 0 ? [true, false, false] : [false, true, true];
    view = await players[seat].act(gameId, { type: 'CastVote', turn: view.turn, votes });
  }
}

test('Pants on Fire! is played to a final with a latecomer, and a ruling on the final moves the title', async () => {
  const tournament = await TestTournament.started(director, 5, { ...STORIES, tableSize: 3, final: true });
  const late = await server.guest('Late');
  await tournament.enter(late);
  for (const [index, sizes] of [[3, 2], [3, 3], [3]].entries()) {
    const { tables } = await tournament.until(({ round }) => round === index + 1);
    expect(tables.map(({ playerIds }) => playerIds.length)).toEqual(sizes);
    await Promise.all(tables.map((table) => tellAndVote(tournament, table)));
  }
  const finished = await tournament.until(({ status }) => status === 'finished');
  const [final] = finished.tables;
  expect(final.ranks).toEqual([1, 2, 2]);
  expect(finished.standings[0].playerId).toBe(final.playerIds[0]);
  expect(standingOf(finished, late).byRound).toEqual([null, expect.any(Number)]);

  const cheat = await disqualify(admin, tournament, final);
  const rescored = await tournament.until(({ revision }) => revision > finished.revision);
  expect(rescored.standings.map(({ rank }) => rank).slice(0, 4)).toEqual([1, 1, 3, 4]);
  expect(standingOf(rescored, cheat).rank).toBe(3);
  expect(await read(admin, `/admin/tournaments/${tournament.id}/audit`)).toMatchObject({ verdict: 'agrees', games: 5 });
});

test('a return gives back the seat in a game in play, unless the director removed them from that game', async () => {
  const tournament = await TestTournament.started(director, 4, { ...STORIES, tableSize: 4, breakSeconds: 3600 });
  const [{ gameId, playerIds }] = (await tournament.view()).tables;
  const both = playerIds.slice(0, 2).map((playerId) => tournament.player(playerId));
  const aways = async () => (await director.view(gameId)).seats.map(({ away }) => away);
  await director.act(gameId, { type: 'RemovePlayer', playerId: both[1].id });
  for (const player of both) succeeded(await tournament.send(player, { type: 'LeaveTournament' }));
  expect(await aways()).toEqual(['left', 'removed', null, null]);
  for (const player of both) await tournament.enter(player);
  expect(await aways()).toEqual([null, 'removed', null, null]);
  expect(standingOf(await tournament.direct({ type: 'CallTime' }), both[0]).withdrawn).toBeNull();
  expect((await read(admin, `/admin/games/${gameId}/audit`)).verdict).toBe('agrees');
});

test('a call of time gives nothing to a table where nobody came', async () => {
  const tournament = await TestTournament.started(director, 4, { ...STORIES, breakSeconds: 3600 });
  const [{ gameId, playerIds }] = (await tournament.view()).tables;
  const absent = playerIds.map((playerId) => tournament.player(playerId));
  for (const player of absent) await player.act(gameId, { type: 'LeaveGame' });
  const view = await tournament.direct({ type: 'CallTime' });
  expect(absent.map((player) => standingOf(view, player))).toMatchObject(
    Array(2).fill({ points: 0, firsts: 0, withdrawn: 'no-show' }),
  );
});

test("the director's block hides it from a newcomer and keeps them out, but takes no place away", async () => {
  const owner = await server.account();
  const tournament = await TestTournament.started(owner, 4, { settings: { visibility: 'public' } });
  const [pest, rival] = [await server.guest(), tournament.players[0]];
  const isListed = async () => (await read(pest, '/tournaments')).tournaments.some(({ id }) => id === tournament.id);
  await eventually(isListed);
  for (const { id } of [pest, rival]) succeeded(await owner.request('PUT', `/me/blocks/${id}`));
  expect(await isListed()).toBe(false);
  const entry = { type: 'EnterTournament', code: tournament.code };
  expect(outcome(await tournament.send(pest, entry))).toBe('409 seat-unavailable');
  succeeded(await tournament.send(rival, { type: 'LeaveTournament' }));
  expect(standingOf(await tournament.enter(rival), rival).withdrawn).toBeNull();
});

test.each([
  ['banned', (owner: TestPlayer) => sanction(admin, owner, { kind: 'ban', hours: 1 })],
  ['erased', async ({ id }: TestPlayer) => succeeded(await admin.request('DELETE', `/admin/players/${id}`))],
])('play goes on when a director who has paused is %s', async (_, remove) => {
  const owner = await server.account();
  const tournament = await TestTournament.started(owner, 4);
  await tournament.direct({ type: 'PauseTournament' });
  await tournament.direct({ type: 'CallTime' });
  await eventually(async () => (await read(owner, `/players/${owner.id}/tournaments`)).tournaments.length > 0);
  await remove(owner);
  tournament.director = admin;
  expect(await tournament.until(({ round }) => round === 2)).toMatchObject({ status: 'playing', paused: false });
});

test("a director's erasure cancels the tournament that waits for their start, and not one that has a time", async () => {
  const owner = await server.account();
  const waiting = await TestTournament.open(owner, 1);
  const timed = await TestTournament.open(owner, 1, { startsAt: new Date(Date.now() + 3600_000).toISOString() });
  await eventually(async () => (await read(owner, `/players/${owner.id}/tournaments`)).tournaments.length === 2);
  succeeded(await admin.request('DELETE', `/admin/players/${owner.id}`));
  waiting.director = admin;
  expect((await waiting.until(({ status }) => status === 'cancelled')).cancelReason).toBe('never-started');
  expect((await timed.view(admin)).status).toBe('open');
});

test("the rounds after a director's erasure are played with the built-in deck in place of theirs", async () => {
  const owner = await server.account();
  const deck = ['Pets', 'Trains', 'Soup'];
  const tournament = await TestTournament.started(owner, 4, { ...STORIES, options: { rounds: 1, deck } });
  const topicsAt = async ({ tables }) => (await admin.view(tables[0].gameId)).state.topics;
  const first = await tournament.view();
  expect((await topicsAt(first)).sort()).toEqual(deck.toSorted());
  succeeded(await admin.request('DELETE', `/admin/players/${owner.id}`));
  tournament.director = admin;
  for (const table of first.tables) await tellAndVote(tournament, table);
  const second = await tournament.until(({ round }) => round === 2);
  expect(second.options).toMatchObject({ deck: null, rounds: 1 });
  expect(new Set([...deck, '[removed]', ...(await topicsAt(second))]).size).toBe(7);
  expect(await read(admin, `/admin/tournaments/${tournament.id}/audit`)).toMatchObject({ verdict: 'agrees', games: 4 });
});

test("a command's id may be repeated, but not used for another command", async () => {
  const tournament = await TestTournament.open(director, 0);
  const [player, id] = [await server.guest(), randomUUID()];
  const entered = await tournament.enter(player, { id });
  expect(await tournament.enter(player, { id })).toEqual(entered);
  expect(outcome(await tournament.send(player, { id, type: 'LeaveTournament' }))).toBe('409 id-reused');
});
