import { setTimeout as sleep } from 'node:timers/promises';
import { OUT_OF_TOUCH_MS } from '@bluffhouse/contracts';
import { restoreClock, skipAhead, skipTo } from '../../test/clock.js';
import { eventually, outcome, succeeded } from '../../test/harness.js';
import { sanction } from '../../test/moderation.js';
import { isReady, Nodes, presenceOf } from '../../test/nodes.js';

const TIMING = { pollMs: 500, beatMs: 300, botStandByMs: 1000, postgresSilenceMs: 1500, storeTimeoutMs: 2000 };

let nodes;
beforeEach(async () => (nodes = await Nodes.open(TIMING)));
afterEach(() => nodes.close().finally(restoreClock));

const twoBeats = () => sleep(2 * TIMING.beatMs);
/** A node whose links are still being replaced may answer 503, and is asked again, as a client would. */
async function connectedAt(player, id) {
  const answer = await eventually(() => player.get(`/games/${id}/presence`).then((got) => got.status !== 503 && got));
  return succeeded(answer).connected.sort();
}

describe('two nodes', () => {
  it('share presence, and hand seats over by it', async () => {
    const [a, b] = await nodes.pair();
    const { id, players } = await a.server.table({ seats: 3 });
    const [host, stayer, leaver] = players;
    const newcomer = await b.server.guest('Wanda');
    await leaver.act(id, { type: 'LeaveGame' });
    const handOver = { type: 'HandOverSeat', seat: 2, playerId: newcomer.id };
    expect((await host.send(id, handOver)).body.detail).toMatch(/must have this table open/);

    const here = await host.follow(id);
    const [there, secondTab] = [await stayer.on(b.server).follow(id), await stayer.follow(id)];
    await newcomer.follow(id);
    await eventually(() => [here, there].every((socket) => presenceOf(socket)?.spectatorCount === 1));
    await eventually(() => [here, there].every((socket) => presenceOf(socket).connected.length === 2));
    expect(presenceOf(here).spectators).toEqual([{ playerId: newcomer.id, name: 'Wanda' }]);
    expect(outcome(await host.send(id, handOver))).toBe('200');

    await secondTab.ask({ type: 'unsubscribe', gameId: id });
    expect(await connectedAt(host, id)).toContain(stayer.id);
    there.raw.terminate();
    await eventually(() => !presenceOf(here).connected.includes(stayer.id));
  });

  it('count a silent host as present while they have the table open on the other', async () => {
    const [a, b] = await nodes.pair();
    const ask = async (player) => succeeded(await player.post('/quick-match', { game: 'liars-dice' }));
    const [host, rival] = [await a.server.guest(), await b.server.guest()];
    const { id, code } = await ask(host);
    await host.follow(id);
    await rival.act(id, { type: 'JoinGame', code });
    const unattended = await a.server.table({ start: false });
    skipAhead(OUT_OF_TOUCH_MS + 100);
    expect(outcome(await rival.send(id, { type: 'ClaimHost' }))).toBe('409 host-present');
    expect((await ask(await b.server.guest())).id).toBe(id);
    expect((await unattended.players[1].on(b.server).act(unattended.id, { type: 'ClaimHost' })).host).toBe(1);
  });

  it("tell a new node who is there, and drop a dead node's people", async () => {
    const a = await nodes.start();
    const { id, players } = await a.server.table();
    await players[0].follow(id);
    // More than one NOTIFY holds.
    const crowd = await Promise.all(Array.from({ length: 110 }, () => a.server.guest()));
    await Promise.all(crowd.map((guest) => guest.follow(id)));
    const b = await nodes.start();
    const socket = await players[1].on(b.server).follow(id);
    await eventually(() => presenceOf(socket)?.spectatorCount === 110 && presenceOf(socket).connected.length === 2);

    await a.die();
    await eventually(() => presenceOf(socket).spectatorCount === 0);
    expect(presenceOf(socket).connected).toEqual([players[1].id]);
  });

  it('notice a stalled LISTEN, and make up for the ban and the arrival that it hid', async () => {
    const [a, b] = await nodes.pair();
    const { id, players } = await a.server.table({ seats: 3 });
    const admin = await a.server.admin();
    const banned = await players[2].on(b.server).follow(id);
    b.link.stall();
    await players[0].follow(id);
    await sanction(admin, players[2], { kind: 'ban', hours: 1 });
    await banned.closeCode;
    const view = () => players[2].on(b.server).get(`/games/${id}`);
    await eventually(async () => outcome(await view()) === '403 banned');
    await eventually(async () => (await connectedAt(players[1].on(b.server), id)).includes(players[0].id));
    expect((await players[0].view(id)).seats[2].away).toBe('left');
  });

  it('push chat in order to all but those who muted the speaker, and end a banned socket', async () => {
    const [a, b] = await nodes.pair();
    const { id, players } = await a.server.table({ seats: 3 });
    const [speaker, listener, muter] = players;
    const sockets = await Promise.all([speaker, listener.on(b.server), muter.on(b.server)].map((p) => p.follow(id)));
    await muter.request('PUT', `/me/mutes/${speaker.id}`);
    for (const text of ['one', 'two']) await speaker.post(`/games/${id}/chat`, { text });
    await listener.post(`/games/${id}/chat`, { signal: 'shrug' });
    const heard = () => sockets.map((each) => each.all('chat').map(({ message }) => message.text ?? message.signal));
    await eventually(() => heard().every((lines) => lines.includes('shrug')));
    expect(heard()).toEqual([['one', 'two', 'shrug'], ['one', 'two', 'shrug'], ['shrug']]);

    const admin = await a.server.admin();
    await sanction(admin, muter, { kind: 'ban', hours: 1 });
    expect(await sockets[2].closeCode).toBe(4403);
  });

  it('send those who ask for a quick match at the same moment to one table', async () => {
    const [a, b] = await nodes.pair();
    for (let round = 0; round < 5; round++) {
      const players = await Promise.all([a, b, a, b].map(({ server }) => server.guest()));
      const answers = await Promise.all(players.map((player) => player.post('/quick-match', { game: 'liars-dice' })));
      const [{ id, code }, ...others] = answers.map(succeeded);
      expect(others.map((view) => view.id)).toEqual([id, id, id]);
      for (const player of players) await player.act(id, { type: 'JoinGame', code });
      await players[answers.findIndex(({ body }) => body.you === 0)].act(id, { type: 'StartGame' });
    }
  });

  it("leave a bot's move to the node that took the last command, until that node dies", async () => {
    const [slow, quick] = await nodes.pair({ BOT_DELAY_MS: '10000' }, { BOT_DELAY_MS: '0' });
    const waitForBot = async (watched) => {
      const { id, players, view } = await slow.server.table();
      if (watched) await players[0].on(quick.server).view(id);
      await players[view.state.toAct].act(id, { type: 'LeaveGame' });
      return id;
    };
    const watched = await waitForBot(true);
    await eventually(async () => (await nodes.storedTypes(watched)).includes('BidPlaced'));
    const [left, bid] = (await nodes.store.readStream(`game-${watched}`))
      .filter(({ type }) => type === 'PlayerWentAway' || type === 'BidPlaced')
      .map(({ metadata }) => metadata);
    expect(Date.parse(bid.at) - Date.parse(left.at)).toBeGreaterThan(0.75 * TIMING.botStandByMs);

    const unwatched = await waitForBot(false);
    // Longer than a node stands by: one that had this game in memory would have played by now.
    await sleep(1.25 * TIMING.botStandByMs);
    expect(await nodes.storedTypes(unwatched)).not.toContain('BidPlaced');
    await slow.die();
    await eventually(async () => (await nodes.storedTypes(unwatched)).includes('BidPlaced'));
  });

  it("take over a dead node's projections and clocks", async () => {
    const a = await nodes.start();
    const isListed = async (id) => (await nodes.sql`select from read.live_games where id = ${id}`).count;
    const first = await a.server.table();
    await eventually(() => isListed(first.id));
    const b = await nodes.start();
    const { id } = await a.server.table({ options: { turnSeconds: 4 } });
    await a.die();
    const later = await b.server.table();
    await eventually(() => isListed(later.id));
    await eventually(async () => (await nodes.storedTypes(id)).includes('ClockExpired'));
    expect(await nodes.storedTypes(id)).toContain('BidPlaced');
  });

  it('give no fresh time when one takes over from the other without a break', async () => {
    const a = await nodes.start();
    const { id, players, view } = await a.server.table({ options: { turnSeconds: 14 } });
    await players[0].follow(id);
    const b = await nodes.start();
    const socket = await players[1].on(b.server).follow(id);
    await eventually(() => presenceOf(socket)?.connected.length === 2);
    await a.stop();
    await twoBeats();
    skipTo(view.deadline);
    const ofClock = await eventually(() => socket.events.find(({ type }) => type.startsWith('Clock')));
    expect(ofClock.type).toBe('ClockExpired');
  });

  it('give fresh time while the only one that is up takes no players, and not before', async () => {
    const [, playing] = await nodes.pair({ PROJECTIONS: 'only' }, { PROJECTIONS: 'off' });
    const { id, players, view } = await playing.server.table({ options: { turnSeconds: 20 } });
    const ofClock = async () => (await nodes.storedTypes(id)).filter((type) => type.startsWith('Clock'));
    skipTo(view.deadline);
    await eventually(async () => (await ofClock()).length === 1);
    const { deadline } = await players[0].view(id);
    await playing.drain();
    await twoBeats();
    skipTo(deadline);
    await eventually(async () => (await ofClock()).length === 2);
    expect(await ofClock()).toEqual(['ClockExpired', 'ClockExtended']);
  });

  it('give no fresh time when one comes back from an outage that the other never had', async () => {
    const [a, b] = await nodes.pair();
    const { id, players, view } = await b.server.table({ options: { turnSeconds: 15 } });
    const socket = await players[0].on(a.server).follow(id);
    await eventually(async () => (await connectedAt(players[1], id)).length === 1);
    const cutOff = await players[0].on(b.server).socket();
    b.link.refuse();
    await cutOff.closeCode;
    // Long enough for each to have given the other up.
    await sleep(5 * TIMING.beatMs);
    b.link.heal();
    await eventually(async () => (await isReady(b.server)) && (await connectedAt(players[1], id)).length === 1);
    await twoBeats();
    skipTo(view.deadline);
    const ofClock = await eventually(() => socket.events.find(({ type }) => type.startsWith('Clock')));
    expect(ofClock.type).toBe('ClockExpired');
  });

  it("give fresh time to a table that lost a player with that player's node", async () => {
    const [a, b] = await nodes.pair();
    const { id, players, view } = await a.server.table({ options: { turnSeconds: 12 } });
    await players[1].on(b.server).follow(id);
    const socket = await players[0].follow(id);
    await eventually(() => presenceOf(socket)?.connected.length === 2);
    await b.die();
    await eventually(() => presenceOf(socket).connected.length === 1);
    skipTo(view.deadline);
    const ofClock = await eventually(() => socket.events.find(({ type }) => type.startsWith('Clock')));
    expect(ofClock).toMatchObject({ type: 'ClockExtended', data: { reason: 'outage' } });
  });

  it('look again at their sessions when one dies, in case it had ended one and not yet said so', async () => {
    const [a, b] = await nodes.pair();
    const player = await b.server.guest();
    const socket = await player.socket();
    await nodes.sql`delete from core.sessions where player_id = ${player.id}`;
    await a.die();
    expect(await socket.closeCode).toBe(4401);
  });

  it('send away the sockets of one that has lost its storage', async () => {
    const [a, b] = await nodes.pair();
    const socket = await (await a.server.guest()).on(b.server).socket();
    b.link.refuse();
    expect(await socket.closeCode).toBe(1012);
  });
});
