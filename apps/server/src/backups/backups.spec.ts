import { readdirSync, readFileSync, statSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { seededRandom } from '@bluffhouse/engine/testing';
import { openEventStore } from '@bluffhouse/event-store';
import { linesOf, logOf, query, quietly, restoreInto, rowsOf, sealed, serving } from '../../test/backups.js';
import { settingsOf, textOf, useScratch, type Env } from '../../test/backups.js';
import { eventually, plainMove, playOut, succeeded, TestServer } from '../../test/harness.js';
import { read, say, storyTable } from '../../test/moderation.js';
import { checkBackup } from '../index.js';
import { appendsUpTo } from './appends.js';

const scratch = useScratch();
let source: Env;
let backup: string;
let dice: any;
let stories: any;

beforeAll(async () => {
  source = await scratch.empty();
  await serving(source, async (server) => {
    dice = await server.table({ options: { roundLimit: 2 } });
    const players = [await server.account('Zoë'), await server.guest('Bo'), await server.guest('Cy')];
    const id = await storyTable(players, ['Tab\\t "and" 🎲', 'second', 'third']);
    await say(players[1], id, 'null');
    await playOut(dice.id, dice.players);
    const dispute = succeeded(await dice.players[0].post(`/games/${dice.id}/disputes`, { round: 1, reason: 'Odd.' }));
    const admin = await server.admin();
    succeeded(
      await admin.post(`/admin/disputes/${dispute.id}/ruling`, { outcome: 'disqualify', seat: 1, note: 'So.' }),
    );
    succeeded(await admin.request('PATCH', '/admin/site', { name: 'The Den' }));
    succeeded(await admin.request('PATCH', '/admin/retention', { chatDays: 30 }));
    succeeded(await admin.request('PUT', '/admin/site/documents/terms', { markdown: '# Terms' }));
    succeeded(await players[0].post('/me/acceptances', { documents: [{ kind: 'terms', version: 1 }] }));
    stories = { id, players, view: await players[1].view(id) };
    await eventually(async () => (await read(admin, '/admin/projections')).projections.every(({ lag }) => !lag.events));
    // Reading the feed gives its last items their places.
    await read(admin, '/feed');
  });
  await query(source, `alter table core.players add column "own ""note""" char(4) default 'kept'`);
  await query(
    source,
    `create table core.own as select 9007199254740993::bigint as big, 'null'::jsonb as json, null::jsonb as nothing,
      0.1::float8 + 0.2 as float, '\\x00ff'::bytea as bytes, array['a,"b', null] as list, E'one\\r\\n\\u2028two ' as text`,
  );
  backup = await scratch.backUp(source);
});

describe('a backup', () => {
  it('is private, and leaves no other file', () => {
    expect(statSync(backup).mode & 0o777).toBe(0o600);
    expect(readdirSync(scratch.folder).filter((name) => name.endsWith('.partial'))).toEqual([]);
  });

  it.each(['Postgres', 'EventStoreDB'])('comes back whole on %s, and play goes on', async (store) => {
    const target = await scratch.empty(store);
    await restoreInto(target, backup);
    expect(await logOf(target)).toEqual(await logOf(source));
    expect(await rowsOf(target, 'core')).toEqual(await rowsOf(source, 'core'));
    expect(await rowsOf(target, 'read', 'stat%')).toEqual(await rowsOf(source, 'read', 'stat%'));
    const appendsOf = (path: string) => linesOf(path).filter((line) => line.stream);
    expect(appendsOf(await scratch.backUp(target))).toEqual(appendsOf(backup));
    await expect(query(target, 'delete from core.staff_log')).rejects.toThrow('append-only');
    const keys = `select pg_get_constraintdef(oid) from pg_constraint where contype = 'f' order by conname`;
    expect(await query(target, keys)).toEqual(await query(source, keys));

    await serving(target, async (server) => {
      const voter = stories.players[1].on(server);
      expect(await voter.view(stories.id)).toEqual(stories.view);
      await voter.act(stories.id, { type: 'CastVote', turn: stories.view.turn, votes: [true, true, false] });
      await say(voter, stories.id, 'later');
      expect((await read(voter, `/games/${stories.id}/chat`)).messages.map(({ text }) => text)).toEqual([
        'null',
        'later',
      ]);
      expect((await read(await server.admin(), `/admin/games/${dice.id}/audit`)).verdict).toBe('agrees');
    });
  });

  it('holds whole appends, even from a position inside one', async () => {
    const store = await openEventStore(settingsOf(source));
    const events = await store.readAll(null, 1000);
    const { position } = events.find(({ type }) => type === 'GameStarted')!;
    const appends: string[][] = [];
    for await (const append of appendsUpTo(store, position)) appends.push(append.events.map(({ type }) => type));
    await store.close();
    expect(appends).toEqual([['GameCreated'], ['PlayerJoined'], ['GameStarted', 'CupsHandedOut', 'DiceRolled']]);
  });

  it('that is made during play has every earlier move, and the text that its events name', async () => {
    await serving(await scratch.empty(), async (server) => {
      const players = [await server.guest(), await server.guest(), await server.guest()];
      let playing = true;
      const acknowledged: string[] = [];
      const play = (async () => {
        while (playing) acknowledged.push(await storyTable(players, ['a', 'b', 'c']));
      })();
      await eventually(() => acknowledged.length > 0);
      const before = [...acknowledged];
      const lines = linesOf(await scratch.backUp(server.env).finally(() => (playing = false)));
      await play;

      const written = lines.flatMap(({ stream, events = [] }) =>
        events.filter(({ type }) => type === 'StoriesWritten').map(({ data }) => ({ stream, ...data })),
      );
      for (const id of before) expect(written.filter(({ stream }) => stream === `game-${id}`)).toHaveLength(3);
      const ids = new Set(lines.map(({ row }) => row?.[0]));
      expect(written.flatMap((each) => each.stories).filter(({ text }) => !ids.has(text))).toEqual([]);
    });
  });

  it('that fails leaves nothing behind', async () => {
    const [stop, before] = [new AbortController(), readdirSync(scratch.folder)];
    const request = { signal: stop.signal, onProgress: ({ events }) => events > 5 && stop.abort() };
    await expect(scratch.backUp(source, request)).rejects.toThrow('aborted');
    await expect(scratch.backUp(await scratch.empty())).rejects.toThrow('No server has ever run');
    expect(readdirSync(scratch.folder)).toEqual(before);
  });
});

describe('the check of a file', () => {
  const check = async (content: string | Buffer) => {
    const { reader, contents } = await checkBackup({ ...quietly, path: scratch.file(content) });
    await reader.close();
    return contents;
  };
  const withHeader = (change: object) =>
    sealed(linesOf(backup).map((line, index) => (index ? line : { ...line, ...change })));

  it('refuses every cut and every flipped bit', async () => {
    const random = seededRandom(8);
    for (const whole of [readFileSync(backup), Buffer.from(textOf(backup))]) {
      // A gzip header says nothing of the contents, and the text may lack its last line end.
      const places = Array.from({ length: 40 }, () => 10 + Math.floor(random() * (whole.length - 20)));
      for (const at of [...places, whole.length - 2, whole.length - 8]) {
        await expect(check(whole.subarray(0, at))).rejects.toThrow(/is cut short|beginning is damaged/);
        const flipped = Buffer.from(whole);
        flipped[at] ^= 1 << (at % 8);
        await expect(check(flipped)).rejects.toThrow(/is (cut short|damaged)/);
      }
    }
  });

  it.each([
    ['is empty', () => ''],
    ['is not a Bluffhouse backup', () => gzipSync('PGDMP\n')],
    ['is not a Bluffhouse backup', () => '{"format":"bluffhouse-game","version":1}'],
    ['is cut short', () => textOf(backup).replace(/.*\n$/, '')],
    ['checksum does not match', () => textOf(backup).replace(/\{"row".*\n/, '')],
    ['goes on after its last line', () => Buffer.concat([readFileSync(backup), readFileSync(backup)])],
    ['far too long', () => gzipSync(Buffer.alloc(40_000_000, 'x'))],
    ['newer release of Bluffhouse: its format has version 2', () => withHeader({ version: 2 })],
    ['newer release of Bluffhouse: 100.0.0', () => withHeader({ release: '100.0.0' })],
    ['the migration 9999_next', () => withHeader({ migrations: [{ name: '9999_next', checksum: '' }] })],
    ['migration 0001_players differs', () => withHeader({ migrations: [{ name: '0001_players', checksum: '' }] })],
    [
      'cannot read its GameCreated events',
      () => sealed(JSON.parse(JSON.stringify(linesOf(backup)).replace(/"metadata":\{"version":\d+/, '$&9'))),
    ],
  ])('says that one %s', async (message, content) => {
    await expect(check(content())).rejects.toThrow(message);
  });

  it('takes one that was unpacked, also with a byte order mark and CRLF', async () => {
    const contents = { games: 2, events: (await logOf(source)).length, rows: (await rowsOf(source, 'core')).length };
    expect(await check(readFileSync(backup))).toEqual(contents);
    expect(await check(`\uFEFF${textOf(backup).replaceAll('\n', '\r\n')}`)).toEqual(contents);
  });
});

describe('a restore', () => {
  it('takes an installation that was only started, once it has stopped', async () => {
    const target = await scratch.empty();
    await serving(target, async (server) => {
      await server.admin();
      await expect(restoreInto(target, backup)).rejects.toThrow('Stop it first');
    });
    await restoreInto(target, backup);
    expect(await rowsOf(target, 'core')).toEqual(await rowsOf(source, 'core'));
  });

  it('leaves alone a database with a player, and a store with other games', async () => {
    const used = await scratch.empty('EventStoreDB');
    await serving(used, (server) => server.table());
    const before = [await rowsOf(used, 'core'), await logOf(used)];
    await expect(restoreInto({ DATABASE_URL: used.DATABASE_URL }, backup)).rejects.toThrow('already has players');
    const target = { ...used, DATABASE_URL: (await scratch.empty()).DATABASE_URL };
    await expect(restoreInto(target, backup)).rejects.toThrow('already holds games');
    expect([await rowsOf(used, 'core'), await logOf(used)]).toEqual(before);
    expect(await query(target, `select from pg_namespace where nspname in ('core', 'meta')`)).toEqual([]);
  });

  it.each(['Postgres', 'EventStoreDB'])(
    'that is cut short on %s starts no server, and can be repeated',
    async (store) => {
      const target = await scratch.empty(store);
      for (const stage of ['rows', 'events', 'rebuild']) {
        const stop = new AbortController();
        const onProgress = (what, done) => what === stage && done > 9 && stop.abort();
        const cutShort = restoreInto(target, backup, {
          signal: stop.signal,
          onProgress,
          onRebuild: () => stop.abort(),
        });
        await expect(cutShort).rejects.toThrow('aborted');
        await expect(TestServer.start(target)).rejects.toThrow('A restore into this database has not finished');
        await expect(scratch.backUp(target)).rejects.toThrow('has not finished');
      }
      await restoreInto(target, backup);
      expect([await logOf(target), await rowsOf(target, 'core')]).toEqual([
        await logOf(source),
        await rowsOf(source, 'core'),
      ]);
    },
  );

  it('loads an older backup as its tables then were, and migrates it', async () => {
    const [header] = linesOf(backup);
    const id = dice.players[0].id;
    const old = [
      { ...header, release: '0.0.9', migrations: header.migrations.slice(0, 1) },
      { table: 'players', columns: ['id', 'name'], types: ['uuid', 'text'] },
      { row: [id, 'Elder'] },
    ];
    const target = await scratch.empty();
    await restoreInto(target, scratch.file(sealed(old)));
    expect(await query(target, 'select id, name, role from core.players')).toEqual([
      { id, name: 'Elder', role: 'player' },
    ]);
  });

  it('takes back what the tables say of events after the cut', async () => {
    const env = await scratch.empty();
    const made = await serving(env, async (server) => {
      const admin = await server.admin();
      const { id, code, players } = await server.table({ options: { roundLimit: 1 } });
      const dispute = async (game: string, player = players[0], round = 1) =>
        succeeded(await player.post(`/games/${game}/disputes`, { round, reason: 'Odd.' })).id;
      await playOut(id, players);
      const caseId = await dispute(id);
      const other = await server.table();
      const early = linesOf(await scratch.backUp(env));

      succeeded(await admin.post(`/admin/disputes/${caseId}/ruling`, { outcome: 'dismiss', note: 'No.' }));
      succeeded(await players[0].post(`/disputes/${caseId}/appeal`, { reason: 'Again.' }));
      const rematch = succeeded(await players[0].post(`/games/${id}/rematch`, {}));
      await players[1].act(rematch.id, { type: 'JoinGame', code });
      await players[0].act(rematch.id, { type: 'StartGame' });
      await playOut(rematch.id, players);
      expect(await read(players[1], `/codes/${code}`)).toEqual({ id: rematch.id });
      await dispute(rematch.id);
      const { id: messageId } = await say(players[1], rematch.id, 'Rude.');
      succeeded(
        await players[0].post('/reports', {
          subject: { kind: 'chat', gameId: rematch.id, messageId },
          category: 'abuse',
        }),
      );
      let { view } = other;
      while (view.round < 2) view = await other.players[view.state.toAct].act(other.id, plainMove(view));
      await dispute(other.id, other.players[0], 2);
      await eventually(async () =>
        (await read(admin, '/feed')).items.some(({ data }) => data.gameId === rematch.id && data.ranks),
      );
      const late = linesOf(await scratch.backUp(env));
      const lines = [...late.filter((line) => !line.stream), ...early.filter((line) => line.stream)];
      return { id, code, players, caseId, lines };
    });

    const target = await scratch.empty();
    await restoreInto(target, scratch.file(sealed(made.lines)));
    await serving(target, async (server) => {
      const [admin, player] = [await server.admin(), made.players[0].on(server)];
      expect(await read(player, `/codes/${made.code}`)).toEqual({ id: made.id });
      expect(await query(target, 'select id, status, outcome from core.cases')).toEqual([
        { id: made.caseId, status: 'open', outcome: null },
      ]);
      const told = await query(target, 'select distinct kind, key from core.inbox_items');
      expect(told).toEqual([{ kind: 'dispute', key: made.caseId }]);
      const { items } = await read(admin, '/feed');
      expect(items.map(({ type, data }) => `${type} ${data.gameId}`).sort()).toEqual([
        `case.opened ${made.id}`,
        `game.finished ${made.id}`,
        'report.opened undefined',
      ]);
      const [report] = (await read(admin, '/admin/reports')).reports;
      expect((await admin.get(`/admin/reports/${report.id}`)).status).toBe(200);
      succeeded(await admin.post(`/admin/disputes/${made.caseId}/ruling`, { outcome: 'void-game', note: 'Yes.' }));
      expect(await read(player, `/disputes/${made.caseId}`)).toMatchObject({ status: 'ruled', outcome: 'void-game' });
    });
  });
});
