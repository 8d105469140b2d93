import { randomUUID } from 'node:crypto';
import { jest } from '@jest/globals';
import { linesOf, restoreInto, sealed, serving, useScratch } from '../../../test/backups.js';
import { eventually, outcome, succeeded, TestServer } from '../../../test/harness.js';
import { read } from '../../../test/moderation.js';
import { beat, beatInTurn, startDuel } from '../../../test/thrown-games.js';
import { batchOnce, inboxOf, previewVoid, QUICK, undoVoid, voided, voidGames } from '../../../test/void-batches.js';
import { BatchRulings } from './batch-rulings.js';

const scratch = useScratch();
let server, other, mia, admin;

beforeAll(async () => {
  server = await TestServer.start({}, QUICK);
  other = await TestServer.start({ DATABASE_URL: server.env.DATABASE_URL }, QUICK);
  [mia, admin] = [await server.moderator('Mia'), await server.admin()];
});
afterEach(() => jest.restoreAllMocks());
afterAll(() => Promise.all([server.stop(), other.stop()]));

const pair = () => Promise.all([server.guest('Cheat'), server.guest('Victim')]);
const statusOf = async (player, id) => (await player.view(id)).status;

it('names the game and the cause in refusing a list, in the preview too, and voids none of it', async () => {
  const [cheat, victim] = await pair();
  const [good, spent] = await beatInTurn(cheat, [victim], 2);
  await voided(mia, cheat, [spent]);
  const faults = {
    '404 game-not-found': randomUUID(),
    '409 not-their-game': await beat(victim, await server.guest()),
    '409 game-in-play': await startDuel(cheat, victim),
    '409 not-started': succeeded(await cheat.post('/games', { game: 'liars-dice' })).id,
    '409 already-voided': spent,
    '403 own-game': await beat(cheat, mia),
  };
  for (const [refusal, bad] of Object.entries(faults)) {
    for (const send of [voidGames, previewVoid]) {
      const answer = await send(mia, cheat, [good, bad]);
      expect(outcome(answer)).toBe(refusal);
      expect(answer.body).toMatchObject({ detail: expect.stringContaining(bad), errors: [{ path: 'gameIds.1' }] });
    }
  }
  expect((await voidGames(mia, cheat, Object.values(faults))).body.errors).toHaveLength(6);
  const tooMany = await voidGames(
    mia,
    cheat,
    Array.from({ length: 501 }, () => randomUUID()),
  );
  expect([tooMany.status, tooMany.body.detail]).toEqual([400, expect.stringContaining('At most 500')]);
  expect(outcome(await voidGames(mia, cheat, []))).toBe('400 invalid-request');
  expect(outcome(await voidGames(mia, cheat, [good], { note: ' ' }))).toBe('400 invalid-request');
  expect(outcome(await undoVoid(mia, randomUUID()))).toBe('404 batch-not-found');
  expect(await statusOf(cheat, good)).toBe('finished');
  expect((await voided(mia, cheat, [good, good.toUpperCase()])).total).toBe(1);
  expect((await read(mia, `/admin/players/${cheat.id}/void-games`)).batches).toMatchObject([
    { total: 1 },
    { total: 1 },
  ]);
  expect((await read(cheat, '/me/data')).voidedGames).toMatchObject(
    [spent, good].map((gameId) => ({ games: [{ gameId }] })),
  );
});

it('keeps staff from voiding or restoring where they have a stake, and moderators from acting on staff', async () => {
  const [cheat, victim] = await pair();
  const [own, others] = [await beat(cheat, mia), await beat(cheat, victim)];
  const batch = await voided(admin, cheat, [own]);
  expect((await read(mia, `/admin/void-batches/${batch.id}`)).stake).toEqual({ reason: 'own-game', barred: true });
  expect(outcome(await undoVoid(mia, batch.id))).toBe('403 own-game');
  // With a game of each member of staff in it, nobody is free of the list, but somebody is free of each game.
  expect(outcome(await voidGames(mia, cheat, [await beat(cheat, mia), await beat(cheat, admin)]))).toBe('403 own-game');
  expect(outcome(await voidGames(mia, admin, [await beat(admin, victim)]))).toBe('403 staff-protected');
  await startDuel(cheat, mia);
  expect(outcome(await voidGames(mia, cheat, [others]))).toBe('403 own-game');
});

it('makes one batch of a request that is sent to two nodes at once, and gives a game to one of two batches', async () => {
  const [cheat, victim] = await pair();
  const [contested, ...thrown] = await beatInTurn(cheat, [victim], 4);
  const sent = { id: randomUUID() };
  const twins = await Promise.all([mia, mia, mia.on(other)].map((staff) => voidGames(staff, cheat, thrown, sent)));
  const [id, ...rest] = new Set(twins.map((answer) => succeeded(answer).id));
  expect(rest).toEqual([]);
  await batchOnce(mia, id, 'voided');
  expect(outcome(await voidGames(mia, cheat, [contested], sent))).toBe('409 id-reused');

  const rivals = await Promise.all([mia, admin.on(other)].map((staff) => voidGames(staff, cheat, [contested])));
  expect(rivals.map(outcome).sort()).toEqual(['200', '409 already-voided']);
  await eventually(async () => (await inboxOf(victim)).length === 2);
  for (const gameId of [contested, ...thrown]) expect((await cheat.view(gameId)).rulings).toHaveLength(1);
});

it('lets play go on meanwhile, and skips a game that another ruling voids first', async () => {
  const [cheat, victim] = await pair();
  const thrown = await beatInTurn(cheat, [victim], 2);
  const { void: voidOne } = BatchRulings.prototype;
  let overtaken;
  jest.spyOn(BatchRulings.prototype, 'void').mockImplementationOnce(async function (batch, game) {
    overtaken = game.gameId;
    await beat(cheat, victim);
    const { id } = succeeded(await admin.post(`/admin/games/${overtaken}/disputes`, { text: 'Odd.' }));
    succeeded(await admin.post(`/admin/disputes/${id}/ruling`, { outcome: 'void-game', note: 'No.' }));
    return voidOne.call(this, batch, game);
  });
  const { id, games } = await voided(mia, cheat, thrown);
  expect(games.find(({ gameId }) => gameId === overtaken)).toMatchObject({ state: 'skipped', case: null });
  expect((await inboxOf(victim))[0]).toMatchObject({ kind: 'refund', facts: { games: 1, ratings: [] } });
  succeeded(await undoVoid(mia, id));
  await batchOnce(mia, id, 'undone');
  for (const gameId of thrown) expect(await statusOf(cheat, gameId)).toBe(gameId === overtaken ? 'voided' : 'finished');
});

it('refunds the victims of a player who has been erased', async () => {
  const [cheat, victim] = [await server.account(), await server.account()];
  const thrown = await beatInTurn(cheat, [victim], 2);
  succeeded(await cheat.request('DELETE', '/me'));
  const { player, refunds } = await voided(mia, cheat, thrown);
  expect(player.name).toBe('Former player');
  expect(refunds.map(({ after }) => after)).toEqual([1000, 1000]);
  expect(await inboxOf(victim)).toMatchObject([{ kind: 'refund' }]);
});

it('rules again on the games whose rulings a backup lacks', async () => {
  const env = await scratch.empty();
  const made = await serving(env, async (source) => {
    const [cheat, victim, staff] = [await source.guest(), await source.guest(), await source.admin()];
    const thrown = await beatInTurn(cheat, [victim], 2);
    return { cheat, staff, thrown, batch: await voided(staff, cheat, thrown) };
  });
  const lines = linesOf(await scratch.backUp(env));
  const target = await scratch.empty();
  const lost = lines.findLastIndex((line) => JSON.stringify(line).includes('RulingMade'));
  await restoreInto(target, scratch.file(sealed(lines.toSpliced(lost, 1))));
  await serving(target, async (restored) => {
    const { games } = await batchOnce(made.staff.on(restored), made.batch.id, 'voided');
    expect(games).toEqual(made.batch.games);
    for (const gameId of made.thrown) expect(await statusOf(made.cheat.on(restored), gameId)).toBe('voided');
  });
});
