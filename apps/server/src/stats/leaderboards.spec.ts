import { succeeded, type TestPlayer } from '../../test/harness.js';
import { Stage } from '../../test/scripted.js';
import { quickGame } from '../../test/stats.js';

const DICE = 'liars-dice';
const PANTS = 'pants-on-fire';

let stage: Stage;
beforeAll(async () => void (stage = await Stage.open()), 120_000);
afterAll(() => stage.close());

const accounts = (...names: string[]) => Promise.all(names.map((name) => stage.server.account(name)));
const get = (viewer: TestPlayer, path: string) => stage.caughtUp().then(async () => succeeded(await viewer.get(path)));

describe('leaderboards and hidden pages', () => {
  it('list a player from the fifth rated game on, until they hide their page', async () => {
    const [ann, bo, stranger] = await accounts('Ann', 'Bo', 'Stranger');
    const listed = async () => (await get(stranger, `/leaderboards/${DICE}`)).players;
    for (let game = 0; game < 4; game++) await stage.record(quickGame(1, { visibility: 'public' }), [ann, bo]);
    await stage.record(quickGame(1, { rated: false }), [ann, bo]);
    expect(await listed()).toEqual([]);
    await stage.record(quickGame(1), [ann, bo]);
    expect(await listed()).toMatchObject([
      { place: 1, name: 'Ann', ratedGames: 5, played: 6, won: 6 },
      { place: 2, name: 'Bo' },
    ]);

    succeeded(await ann.request('PUT', '/me/page', { hidden: true }));
    expect(await listed()).toMatchObject([{ place: 1, name: 'Bo' }]);
    for (const path of [`${ann.id}/stats`, `${ann.id}/history`, `${bo.id}/history?opponent=${ann.id}`]) {
      expect((await stranger.get(`/players/${path}`)).body).toMatchObject({ status: 403, code: 'page-hidden' });
    }
    const seen = JSON.stringify([
      await get(stranger, `/players/${bo.id}/stats`),
      await get(stranger, `/players/${bo.id}/history`),
    ]);
    expect(seen).toContain('Hidden player');
    for (const trace of [ann.id, 'Ann']) expect(seen).not.toContain(trace);
    expect(await get(ann, `/players/${ann.id}/stats`)).toMatchObject({ hidden: true });

    succeeded(await ann.request('PUT', '/me/page', { hidden: false }));
    expect(await listed()).toHaveLength(2);
  });

  it('fill a hundred places however many of the best may not be listed', async () => {
    const [viewer] = await accounts('Viewer');
    await stage.sql`
      with made as (
        insert into core.players (id, name, username, password_hash, page_hidden)
        select gen_random_uuid(), n, 'best-' || n, 'none', n > 140 from generate_series(1, 320) n returning id, name)
      insert into read.stat_players select id, ${PANTS}, 5, 5, 5, 5, 5, 5, 0, 0, 2000 + name::int, 5, true, '{}' from made`;
    const { players } = await get(viewer, `/leaderboards/${PANTS}`);
    expect(players.map(({ rating }) => rating)).toEqual(Array.from({ length: 100 }, (_, place) => 2140 - place));
  });
});
