import { jest } from '@jest/globals';
import { playOut, succeeded, TestServer } from '../../test/harness.js';
import { verifyGameFile } from '../command-line/verify.js';
import { Rematches } from '../tables/rematches.js';

let server, mia, max;
beforeAll(async () => {
  server = await TestServer.start();
  [mia, max] = [await server.moderator(), await server.admin()];
});
afterAll(() => server.stop());

const rule = (staff, caseId: string, outcome: string, fields = {}) =>
  staff.post(`/admin/disputes/${caseId}/ruling`, { outcome, note: 'I had a look', ...fields });

const dispute = (player, id: string, round = 1) => player.post(`/games/${id}/disputes`, { round, reason: 'Unfair' });

it('shows in each case only what its own ruling changes', async () => {
  const { id, players } = await server.table();
  const played = (await playOut(id, players)).seats.map(({ rank }) => rank);
  const [first, second] = [succeeded(await dispute(players[0], id)), succeeded(await dispute(players[0], id, 2))];
  succeeded(await rule(mia, first.id, 'disqualify', { seat: played.indexOf(1) }));
  succeeded(await rule(mia, second.id, 'dismiss'));
  const changeIn = async ({ id: caseId }) => {
    const { before, after } = succeeded(await players[0].get(`/disputes/${caseId}`)).effect;
    return [before.ranks, after.ranks];
  };
  const ruled = played.toReversed();
  expect(await changeIn(first)).toEqual([played, ruled]);
  expect(await changeIn(second)).toEqual([ruled, ruled]);
});

describe('the gold cup of a rematch that is open already', () => {
  async function opened() {
    const { id, code, players } = await server.table({ options: { roundLimit: 1 } });
    const winner = (await playOut(id, players)).seats.findIndex(({ rank }) => rank === 1);
    const next = succeeded(await players[0].post(`/games/${id}/rematch`)).id;
    await players[1].act(next, { type: 'JoinGame', code });
    const holder = async () => (await players[0].view(next)).honours.findIndex((each) => each.includes('gold-cup'));
    const start = async () => (await players[0].act(next, { type: 'StartGame' })).state.goldCup;
    const verdict = async () => succeeded(await mia.get(`/admin/games/${next}/audit`)).verdict;
    return {
      players,
      winner,
      next,
      holder,
      start,
      verdict,
      caseId: succeeded(await dispute(players[0], id)).id,
    };
  }

  it('follows a ruling and its appeal, and the game audits', async () => {
    const { players, winner, next, caseId, holder, start, verdict } = await opened();
    expect(await holder()).toBe(winner);
    succeeded(await rule(mia, caseId, 'void-game'));
    expect(await holder()).toBe(-1);
    succeeded(await players[0].post(`/disputes/${caseId}/appeal`, { reason: 'Look again' }));
    succeeded(await rule(max, caseId, 'disqualify', { seat: winner }));
    expect([await holder(), await start()]).toEqual([1 - winner, 1 - winner]);
    await playOut(next, players);
    const file = Buffer.from(JSON.stringify(succeeded(await mia.get(`/admin/games/${next}/file`))));
    expect([await verdict(), verifyGameFile('game.json', file).audit.verdict]).toEqual(['agrees', 'agrees']);
  });

  it('goes at the start, if the ruling never reached the lobby', async () => {
    const { winner, caseId, holder, start, verdict } = await opened();
    jest.spyOn(Rematches.prototype, 'followRulings').mockResolvedValueOnce();
    succeeded(await rule(mia, caseId, 'void-game'));
    expect([await holder(), await start(), await verdict()]).toEqual([winner, null, 'agrees']);
  });

  it('stays once play has begun', async () => {
    const { players, winner, next, caseId, start, verdict } = await opened();
    await start();
    succeeded(await rule(mia, caseId, 'void-game'));
    expect([(await players[0].view(next)).state.goldCup, await verdict()]).toEqual([winner, 'agrees']);
  });
});
