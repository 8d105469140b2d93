import { randomUUID } from 'node:crypto';
import { BluffhouseClient } from '@bluffhouse/client';
import { tournamentProgressSchema, tournamentSchema } from '@bluffhouse/contracts';
import { digestOf } from '@bluffhouse/engine';
import postgres from 'postgres';
import { WebSocket } from 'ws';
import { FeedReader } from '../../test/feed.js';
import { eventually, outcome, succeeded, type TestPlayer, type TestServer } from '../../test/harness.js';
import { read, report, sanction, storiesBy, trySanction } from '../../test/moderation.js';
import { disqualify, QUICK, standingOf, TestTournament, useClub } from '../../test/tournaments.js';
import { verifyGameFile } from '../command-line/verify.js';

let server: TestServer, director: TestPlayer, admin: TestPlayer;
useClub((club) => ({ server, director, admin } = club));

const noteOf = (player: TestPlayer, step: string) =>
  eventually(async () => (await read(player, '/me/inbox')).items.find(({ facts }) => facts.step === step));
const tableOf = (view, player: TestPlayer) => view.tables.find(({ playerIds }) => playerIds.includes(player.id));

test('programs that only enter and play get from the code to a final, and every game audits', async () => {
  const tournament = await TestTournament.open(director, 5, { final: true, settings: { visibility: 'public' } });
  const { id, code, players } = tournament;
  expect(succeeded(await players[0].get(`/codes/${code}`))).toEqual({ id, tournament: true });
  const socket = await players[0].socket();
  await socket.ask({ type: 'watch-tournament', tournamentId: id, watching: true });
  expect(socket.all('tournament')[0].tournament).toMatchObject({ status: 'open', name: 'Club night', tables: [] });

  const started = await tournament.direct({ type: 'StartTournament' });
  expect(started).toMatchObject({ status: 'playing', round: 1 });
  expect(started.tables.map(({ playerIds }) => playerIds.length)).toEqual([3, 2]);
  const finished = await tournament.playOut();
  expect(tournamentSchema.parse(finished)).toEqual(finished);
  expect(finished.standings.slice(0, 3).map(({ finalRank }) => finalRank)).toEqual([1, 2, null]);
  await eventually(() => socket.all('tournament').at(-1).tournament.revision === finished.revision);

  const { rounds } = succeeded(await players[0].get(`/tournaments/${id}/rounds`));
  expect(rounds.map(({ tables }) => tables.length)).toEqual([2, 2, 1]);
  for (const { gameId } of rounds.flatMap(({ tables }) => tables)) {
    expect(succeeded(await admin.get(`/admin/games/${gameId}/audit`)).verdict).toBe('agrees');
  }
  const file = await read(director, `/games/${rounds[0].tables[0].gameId}/file`);
  expect(verifyGameFile('game.json', Buffer.from(JSON.stringify(file)))).toMatchObject({
    audit: { verdict: 'agrees' },
    trustsOpening: false,
  });
  const listed = await eventually(
    async () => succeeded(await players[0].get('/tournaments?ended=true')).tournaments[0],
  );
  expect(listed).toMatchObject({ id, code, players: 5, winners: [{ playerId: finished.standings[0].playerId }] });
});

test('a ruling in round one changes the standings during round three, and one after the end reaches the feed', async () => {
  const tournament = await TestTournament.started(director, 4, { rounds: 3 });
  const [first, second] = await tournament.playRound(1);
  await tournament.playRound(2);
  const before = await tournament.until(({ round }) => round === 3);
  const winner = await disqualify(admin, tournament, first);
  const after = await tournament.until(({ revision }) => revision > before.revision);
  expect(after).toMatchObject({ status: 'playing', round: 3, tables: before.tables });
  expect([before, after].map((view) => standingOf(view, winner).byRound[0])).toEqual([100, 0]);
  expect(standingOf(after, winner).points).toBe(standingOf(before, winner).points - 100);

  const placings = ({ standings }) =>
    standings.map(({ playerId, name, rank, points }) => ({ playerId, name, rank, points }));
  const feed = new FeedReader(admin);
  const about = { tournamentId: tournament.id };
  expect((await feed.until('game.finished', about)).data.players).toHaveLength(2);
  const finished = await tournament.playOut();
  expect((await feed.until('tournament.finished', about)).data.players).toEqual(placings(finished));
  expect(await noteOf(winner, 'finished')).toMatchObject({
    text: 'Club night',
    facts: { rank: standingOf(finished, winner).rank },
  });
  await disqualify(admin, tournament, second);
  const { data } = await feed.until('tournament.rescored', about);
  expect(data.players).toEqual(placings(await tournament.view()));
  expect(data.players).not.toEqual(placings(finished));
  expect(await read(admin, `/admin/tournaments/${tournament.id}/audit`)).toEqual({
    verdict: 'agrees',
    games: 6,
    differences: [],
  });
});

test("the typed client's entropy goes into the dice, and a no-show is withdrawn, told, and may return", async () => {
  const tournament = await TestTournament.open(director, 0, { tableSize: 4, checkInSeconds: 300, breakSeconds: 3600 });
  const [ann, bob, cy, absent] = await Promise.all(['Ann', 'Bob', 'Cy', 'Di'].map((name) => server.guest(name)));
  const client = new BluffhouseClient({ baseUrl: server.url, token: ann.token });
  await client.tournaments.enter(tournament.code.toLowerCase(), { checkIn: true });
  tournament.players.push(ann);
  await tournament.enter(bob, { entropy: 'at the door' });
  await tournament.enter(cy);
  await tournament.enter(absent, { checkIn: true });
  const live = client.live({ WebSocket: WebSocket as any });
  let pushed;
  live.watchTournament(tournament.id, { onUpdate: (view) => (pushed = view) });
  await tournament.direct({ type: 'StartTournament' });
  const [table] = await eventually(() => pushed?.round === 1 && pushed.tables).finally(() => live.close());

  const lobby = await ann.view(table.gameId);
  await ann.act(lobby.id, { type: 'JoinGame', code: lobby.code, entropy: 'after the commitment' });
  const progress = tournamentProgressSchema.parse(await read(director, `/tournaments/${tournament.id}/progress`));
  expect(progress.tables[0].seats.filter(({ awaited }) => awaited).map(({ playerId }) => playerId)).toEqual([
    absent.id,
  ]);
  const { fairness } = await director.act(lobby.id, { type: 'StartGame' });
  const entropyOf = ({ id }: TestPlayer) => fairness.entropies[table.playerIds.indexOf(id)];
  expect([ann, bob, cy].map(entropyOf)).toEqual([digestOf('after the commitment'), digestOf('at the door'), '']);

  await tournament.playTable(table);
  const view = await tournament.until(({ status }) => status === 'break');
  expect(standingOf(view, absent)).toMatchObject({ withdrawn: 'no-show', points: 0, rank: 4 });
  expect(Date.parse(view.nextRoundAt) - Date.now()).toBeGreaterThan(3000_000);
  expect((await noteOf(absent, 'withdrawn')).facts.reason).toBe('no-show');
  expect(standingOf(await tournament.enter(absent), absent).withdrawn).toBeNull();
});

test('the director sees no secret, withdraws a player, pauses, calls time, replays and cancels', async () => {
  const request = { game: 'pants-on-fire', options: {}, tableSize: 3 };
  const tournament = await TestTournament.started(director, 6, request);
  const { id, players } = tournament;
  const [{ gameId, playerIds }] = (await tournament.view()).tables;
  const [writer, troll] = playerIds.map((playerId) => tournament.player(playerId));
  await director.act(gameId, { type: 'RedrawTopic', turn: (await director.view(gameId)).turn, index: 0 });
  await writer.act(gameId, { type: 'TellStories', round: 1, stories: storiesBy('untold') });
  const seen = async () => JSON.stringify([await director.view(gameId), await director.events(gameId)]);
  expect(await seen()).not.toContain('untold');
  expect(outcome(await director.get(`/games/${gameId}/timeline`))).toBe('409 not-ended');
  expect(outcome(await players[0].get(`/tournaments/${id}/progress`))).toBe('403 not-director');

  await tournament.direct({ type: 'WithdrawPlayer', playerId: troll.id, bar: true });
  expect((await director.view(gameId)).seats[1].away).toBe('removed');
  await tournament.direct({ type: 'PauseTournament' });
  expect(await tournament.direct({ type: 'CallTime' })).toMatchObject({
    status: 'break',
    paused: true,
    nextRoundAt: null,
  });
  expect((await director.view(gameId)).seats.map(({ rank }) => rank)).toEqual([1, 3, 1]);
  const timeline = await read(director, `/games/${gameId}/timeline`);
  expect(timeline.steps.at(-1).sentence).toMatch(/^The director has called time/);
  expect(JSON.stringify(timeline)).toContain('The director swaps topic 1');
  expect(JSON.stringify(timeline) + (await seen())).not.toContain('untold');

  const second = await tournament.direct({ type: 'ResumeTournament' });
  expect(second.tables.flatMap((table) => table.playerIds)).toHaveLength(5);
  expect(await tournament.direct({ type: 'CancelTournament' })).toMatchObject({
    status: 'cancelled',
    cancelReason: 'director',
  });
  expect(await writer.view(tableOf(second, writer).gameId)).toMatchObject({
    status: 'closed',
    closedReason: 'cancelled',
  });
  expect(await noteOf(writer, 'cancelled')).toMatchObject({ facts: { tournamentId: id } });
});

test('it starts by itself at its time, and a repeated request opens nothing more', async () => {
  const request = { ...QUICK, id: randomUUID(), startsAt: new Date(Date.now() + 500).toISOString() };
  const tournament = await TestTournament.open(director, 4, request);
  expect(succeeded(await director.post('/tournaments', request))).toMatchObject({
    id: tournament.id,
    code: tournament.code,
  });
  expect((await tournament.until(({ status }) => status === 'playing')).tables).toHaveLength(2);
});

test('bad input names its cause, and changes nothing', async () => {
  const tournament = await TestTournament.open(director, 3, { settings: { accountsOnly: false } });
  const before = await tournament.view();
  const stranger = await server.guest();
  const create = (request: object, sender = director) => sender.post('/tournaments', { ...QUICK, ...request });
  const answers = await Promise.all([
    create({}, stranger),
    create({ rounds: 11 }),
    create({ name: ' ' }),
    create({ game: 'chess' }),
    create({ options: { turnSeconds: 0 } }),
    tournament.send(director, { type: 'StartTournament' }),
    tournament.send(stranger, { type: 'StartTournament' }),
    tournament.send(stranger, { type: 'LeaveTournament' }),
    tournament.send(stranger, { type: 'EnterTournament', code: 'AAAAAA' }),
    tournament.send(director, { type: 'ScoreTables', results: [] }),
    tournament.send(director, { type: 'WithdrawPlayer', playerId: stranger.id }),
    stranger.get(`/tournaments/${randomUUID()}`),
  ]);
  expect(answers.map(outcome)).toEqual([
    ...['403 account-needed', '400 invalid-request', '400 invalid-request', '400 unknown-game', '400 unfit-options'],
    ...['409 too-few-players', '403 not-director', '403 not-entered', '403 wrong-code', '400 invalid-request'],
    ...['404 player-not-entered', '404 tournament-not-found'],
  ]);
  expect(await tournament.view()).toEqual(before);
  expect(await tournament.view(stranger)).toEqual({ ...before, code: null });
  const socket = await stranger.socket();
  const answer = await socket.ask({ type: 'watch-tournament', tournamentId: randomUUID(), watching: true });
  expect(answer.problem.code).toBe('tournament-not-found');
});

test('players who share a device, or are flagged together, are kept apart', async () => {
  const tournament = await TestTournament.open(director, 4, { rounds: 4 });
  const [a, b, c] = tournament.players.map(({ id }) => id);
  const sql = postgres(server.env.DATABASE_URL);
  await sql`insert into core.sightings select unnest(${[a, b]}::uuid[]), 'shared', 'device', now(), now()`;
  await sql`insert into read.fair_play_pairs values (${randomUUID()}, ${[a, c]}::uuid[], 9, '[]', 70000, now())`;
  await sql.end();
  await tournament.direct({ type: 'StartTournament' });
  await tournament.playOut();
  const { rounds } = await read(director, `/tournaments/${tournament.id}/rounds`);
  const met = rounds.flatMap((round) => tableOf(round, tournament.players[0]).playerIds);
  expect(new Set(met)).toEqual(new Set([a, tournament.players[3].id]));
});

test('results as a spreadsheet, on pages and in the download, until an erasure takes the names', async () => {
  const owner = await server.account('Olga');
  const tournament = await TestTournament.open(owner, 3, { name: 'Secret society', rounds: 1 });
  const { id } = tournament;
  const sly = await server.guest('=1+1, "Sly"');
  await tournament.enter(sly);
  await tournament.direct({ type: 'StartTournament' });
  const { rank, points } = standingOf(await tournament.playOut(), sly);
  const response = await fetch(`${server.url}/api/v1/tournaments/${id}/results.csv`, {
    headers: { authorization: `Bearer ${sly.token}` },
  });
  expect(response.headers.get('content-type')).toBe('text/csv; charset=utf-8');
  const lines = (await response.text()).split('\r\n');
  expect(lines[0]).toBe(
    'rank,name,points,tablemate_mean,first_places,final_rank,withdrawn,forfeited,player_id,round_1',
  );
  expect(lines).toContain(
    `${rank},"'=1+1, ""Sly""",${points},${100 - points},${points / 100},,,false,"${sly.id}",${points}`,
  );

  const own = await eventually(
    async () => (await read(sly, `/players/${sly.id}/tournaments?ended=true`)).tournaments[0],
  );
  expect(own).toMatchObject({ id, name: 'Secret society', place: { rank, points } });
  expect((await read(director, `/players/${sly.id}/tournaments`)).tournaments).toEqual([]);
  expect((await read(sly, '/me/data')).tournaments).toMatchObject([{ id, rank, points, directed: false }]);

  for (const player of [owner, sly]) succeeded(await admin.request('DELETE', `/admin/players/${player.id}`));
  const after = await tournament.view(admin);
  expect(JSON.stringify(after)).not.toMatch(/Secret society|Olga|Sly/);
  expect(standingOf(after, sly)).toMatchObject({ rank, points });
});

test('staff find a reported name, hide it, see a banned player out, and end the tournament', async () => {
  const owner = await server.account('Rudy');
  const tournament = await TestTournament.started(owner, 4, {
    name: 'Ünfit wörds',
    settings: { visibility: 'public' },
  });
  const { id, code, players } = tournament;
  const isListed = async () => (await read(players[0], '/tournaments')).tournaments.some((each) => each.id === id);
  await eventually(async () => (await read(admin, `/admin/tournaments?q=${code}`)).tournaments[0]?.round === 1);
  expect(await isListed()).toBe(true);
  expect(await report(players[0], { kind: 'tournament', tournamentId: id })).toBe('204');
  const [{ textId, ...reported }] = (await read(admin, '/admin/reports')).reports;
  expect(await read(admin, `/admin/reports/${reported.id}`)).toMatchObject({
    text: 'Ünfit wörds',
    player: { playerId: owner.id },
  });
  for (const q of ['unfit', textId, players[1].id, (await tournament.view()).tables[0].gameId]) {
    expect((await read(admin, `/admin/tournaments?q=${q}`)).tournaments).toMatchObject([{ id, nameId: textId }]);
  }

  const socket = await players[0].socket();
  await socket.ask({ type: 'watch-tournament', tournamentId: id, watching: true });
  expect(await sanction(admin, owner, { kind: 'hide', textId })).toMatchObject({ text: 'Ünfit wörds' });
  await eventually(() => socket.all('tournament').at(-1).tournament.name === '[hidden by a moderator]');
  expect(await isListed()).toBe(false);
  await sanction(admin, players[3], { kind: 'ban', hours: 1 });
  await tournament.until((view) => standingOf(view, players[3]).withdrawn === 'gone');

  succeeded(await admin.post(`/admin/tournaments/${id}/end`, { reason: 'It breaks the house rules.' }));
  expect(await tournament.view()).toMatchObject({
    status: 'cancelled',
    cancelReason: 'staff',
    tables: [{ ended: true }, { ended: true }],
  });
  expect((await noteOf(owner, 'cancelled')).text).toBe('It breaks the house rules.');
  expect((await noteOf(players[0], 'cancelled')).text).toBe('[hidden by a moderator]');
  expect((await read(admin, '/admin/log?action=end-tournament')).entries).toMatchObject([
    { details: { tournamentId: id } },
  ]);
});

test('a moderator who has entered cannot rule at another table, ban a rival or end it', async () => {
  const tournament = await TestTournament.open(director, 3, { breakSeconds: 3600 });
  const moderator = await server.moderator();
  await tournament.enter(moderator);
  await tournament.direct({ type: 'StartTournament' });
  const { gameId, playerIds } = (await tournament.playRound(1)).find(
    (table) => !table.playerIds.includes(moderator.id),
  );
  const rival = tournament.player(playerIds[0]);
  await eventually(
    async () => (await read(admin, `/admin/tournaments?q=${gameId}`)).tournaments[0]?.status === 'break',
  );
  const { id } = succeeded(await rival.post(`/games/${gameId}/disputes`, { round: 1, reason: 'Look again.' }));
  const answers = [
    await moderator.post(`/admin/disputes/${id}/ruling`, { outcome: 'void-game', note: 'It suits me.' }),
    await trySanction(moderator, rival, { kind: 'ban', hours: 1 }),
    await moderator.post(`/admin/tournaments/${tournament.id}/end`, { reason: 'I am losing.' }),
  ];
  expect(answers.map(outcome)).toEqual(Array(3).fill('403 own-game'));
});

test('a long deck, which another thread checks, is kept with the name beside it', async () => {
  const owner = await server.account();
  const deck = Array.from({ length: 1000 }, (_, card) => `Topic ${card}`);
  const request = { name: 'Long deck', game: 'pants-on-fire', options: { deck }, rounds: 2, tableSize: 6 };
  const { id } = succeeded(await owner.post('/tournaments', request));
  expect(await read(owner, `/tournaments/${id}`)).toMatchObject({
    name: 'Long deck',
    options: { deck: { size: 1000 } },
  });
  const { texts } = await read(owner, '/me/data');
  expect(texts.map(({ body }) => body).sort()).toEqual(['Long deck', deck.join('\n')]);
});
