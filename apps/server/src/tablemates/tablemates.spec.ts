import { randomUUID } from 'node:crypto';
import { later } from '../../test/clock.js';
import { eventually, outcome, playOut, succeeded, type TestPlayer } from '../../test/harness.js';
import { guests, read, sanction, seat } from '../../test/moderation.js';
import { Nodes } from '../../test/nodes.js';
import { DAY_MS } from '../platform/time.js';

describe('recent tablemates, on two nodes', () => {
  let nodes: Nodes, a, b, admin: TestPlayer;

  beforeAll(async () => {
    nodes = await Nodes.open({ gatherMs: 10 });
    [a, b] = (await nodes.pair({}, { RATE_LIMITS: 'on' })).map(({ server }) => server);
    admin = await a.admin();
  });
  afterAll(() => nodes.close());

  const listOf = async (player: TestPlayer) => (await read(player, '/me/tablemates')).tablemates;
  const entryOf = async (reader: TestPlayer, { id }: TestPlayer) =>
    (await listOf(reader)).find(({ playerId }) => playerId === id);
  const inboxOf = async (player: TestPlayer) =>
    (await read(player, '/me/inbox')).items.filter(({ kind }) => kind === 'invitation');
  const open = async (host: TestPlayer, settings = {}) =>
    succeeded(await host.post('/games', { game: 'liars-dice', settings }));
  const invite = async (sender: TestPlayer, { id }: { id: string }, { id: playerId }: { id: string }) =>
    outcome(await sender.post(`/games/${id}/invitations`, { playerId }));
  const choose = async (player: TestPlayer, change: object) =>
    succeeded(await player.request('PATCH', '/me/contact', change));

  async function play(...players: TestPlayer[]) {
    const id = await seat(players, 'liars-dice', { roundLimit: 1 });
    await players[0].act(id, { type: 'StartGame' });
    await playOut(id, players);
    await eventually(() => entryOf(players[0], players[1]));
    return players;
  }
  const met = async (...names: string[]) => play(...(await guests(a, ...names)));

  it('are the people of the last month, the latest first, without the blocked, the banned and the erased', async () => {
    const [ann, bob, cat, dan, eve] = await met('Ann', 'Bob', 'Cat', 'Dan', 'Eve');
    await play(ann, await a.guest('Fay'));
    await ann.request('PUT', `/me/blocks/${cat.id}`);
    await sanction(admin, dan, { kind: 'ban', hours: 1 });
    await eve.request('DELETE', '/me');
    expect(await listOf(ann)).toMatchObject([
      { name: 'Fay' },
      { playerId: bob.id, name: 'Bob', game: 'liars-dice', online: false, takesInvitations: true, invitation: null },
    ]);
    expect(await later(31 * DAY_MS, () => listOf(ann))).toEqual([]);
  });

  it('show as online from any node, unless they choose not to, have hidden their page, or have blocked you', async () => {
    const [ann, ...others] = await met('Ann', 'Shy', 'Hidden', 'Blocker', 'Away', 'Bob');
    const [shy, hidden, blocker, , bob] = others;
    const online = async () => (await listOf(ann)).flatMap((each) => (each.online ? [each.name] : [])).sort();
    expect(await choose(shy, { seenOnline: false })).toEqual({ invitations: true, seenOnline: false });
    succeeded(await hidden.request('PUT', '/me/page', { hidden: true }));
    await blocker.request('PUT', `/me/blocks/${ann.id}`);
    for (const player of [shy, hidden, blocker]) await player.socket();
    await bob.on(b).socket();
    await eventually(async () => (await listOf(ann))[0].online);
    expect(await online()).toEqual(['Bob']);
    expect(await listOf(ann)).toHaveLength(5);
    await choose(hidden, { seenOnline: true });
    expect(await online()).toEqual(['Bob', 'Hidden']);
    expect((await read(shy, '/me/data')).contactChoices).toEqual([{ invitations: null, seenOnline: false }]);
  });

  it('get one invitation from each sender, at once, which their list offers until they sit down', async () => {
    const [ann, bob] = await met('Ann', 'Bob');
    const socket = await bob.on(b).socket();
    await socket.ask({ type: 'watch-inbox', watching: true });
    const [first, table] = [await open(ann), await open(ann)];
    for (const each of [first, table, table]) expect(await invite(ann, each, bob)).toBe('204');
    await eventually(() => socket.all('inbox').at(-1).unread === 1);
    const facts = { gameId: table.id, game: 'liars-dice', code: table.code };
    expect(await inboxOf(bob)).toMatchObject([{ about: [{ name: 'Ann' }], facts }]);
    expect(await eventually(async () => (await entryOf(bob, ann)).invitation)).toMatchObject(facts);
    await bob.act(table.id, { type: 'JoinGame', code: facts.code });
    await eventually(async () => (await entryOf(bob, ann)).invitation === null);
  });

  it.each([
    ['its sender has left', (id, ann) => ann.act(id, { type: 'LeaveGame' })],
    [
      'the table is full',
      (id, _, __, host) => Promise.all([1, 2, 3, 4, 5, 6].map(() => host.act(id, { type: 'AddBot' }))),
    ],
    ['they have switched invitations off', (_, __, bob) => choose(bob, { invitations: false })],
    [
      'the host has removed them',
      async (id, _, bob, host) => {
        await bob.act(id, { type: 'JoinGame', code: (await host.view(id)).code });
        await host.act(id, { type: 'RemovePlayer', playerId: bob.id });
      },
    ],
  ])('are no longer offered an invitation once %s', async (_, spoil) => {
    const [[ann, bob], host] = [await met('Ann', 'Bob'), await a.guest()];
    const table = await open(host);
    await ann.act(table.id, { type: 'JoinGame', code: table.code });
    expect(await invite(ann, table, bob)).toBe('204');
    await eventually(async () => (await entryOf(bob, ann)).invitation);
    await spoil(table.id, ann, bob, host);
    expect((await entryOf(bob, ann)).invitation).toBeNull();
  });

  it('lose the invitation of someone whom they then block, or who is erased', async () => {
    const [ann, bob, cat] = await met('Ann', 'Bob', 'Cat');
    const [table, socket] = [await open(ann), await bob.on(b).socket()];
    for (const guest of [bob, cat]) expect(await invite(ann, table, guest)).toBe('204');
    await socket.ask({ type: 'watch-inbox', watching: true });
    await eventually(() => socket.all('inbox').at(-1)?.unread === 1);
    succeeded(await bob.request('PUT', `/me/blocks/${ann.id}`));
    await eventually(() => socket.all('inbox').at(-1).unread === 0);
    expect([await inboxOf(bob), await inboxOf(cat)]).toMatchObject([[], [{ about: [{ name: 'Ann' }] }]]);
    succeeded(await ann.request('DELETE', '/me'));
    expect(await inboxOf(cat)).toEqual([]);
  });

  it('are not invited against their will, by a stranger, or to a table with no seat for them', async () => {
    const [ann, bob, off, blocker] = await met('Ann', 'Bob', 'Off', 'Blocker');
    const [table, stranger] = [await open(ann), await a.guest()];
    await choose(off, { seenOnline: false });
    expect(await choose(off, { invitations: false })).toEqual({ invitations: false, seenOnline: false });
    expect(await entryOf(ann, off)).toMatchObject({ takesInvitations: false });
    await blocker.request('PUT', `/me/blocks/${ann.id}`);
    expect(await invite(ann, table, off)).toBe('409 invitations-off');
    expect(await invite(ann, table, blocker)).toBe('204');
    for (const other of [stranger, ann, { id: randomUUID() }]) {
      expect(await invite(ann, table, other)).toBe('403 not-a-tablemate');
    }
    expect(await invite(bob, table, off)).toBe('403 not-seated');
    expect(await invite(ann, { id: randomUUID() }, bob)).toBe('404 game-not-found');
    expect(await invite(ann, await open(ann, { accountsOnly: true }), bob)).toBe('409 cannot-invite');
    expect(outcome(await off.request('PATCH', '/me/contact', { invitations: 'no' }))).toMatch(/^400/);
    await sanction(admin, ann, { kind: 'mute', hours: 1 });
    expect(await invite(ann, table, bob)).toBe('403 muted');
    await ann.act(table.id, { type: 'AddBot' });
    await ann.act(table.id, { type: 'StartGame' });
    expect(await invite(ann, table, bob)).toBe('409 already-started');
    expect((await Promise.all([bob, off, blocker, stranger].map(inboxOf))).flat()).toEqual([]);
  });

  it('can be invited only so often by one player, who may still invite others', async () => {
    const [ann, bob, cat] = await met('Ann', 'Bob', 'Cat');
    const outcomes: string[] = [];
    for (const guest of [bob, bob, bob, bob, cat]) outcomes.push(await invite(ann.on(b), await open(ann), guest));
    expect(outcomes).toEqual(['204', '204', '204', '429 rate-limited', '204']);
  });
});
