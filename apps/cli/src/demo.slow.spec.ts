import { BLUFFHOUSE, until } from '@bluffhouse/test-support';
import { useInstallations } from '../test/support.js';

const install = useInstallations('server');
const password = 'a password for the demo';

it('--demo fills an empty installation with cases and tables in play, and leaves a used one alone', async () => {
  const installation = install();
  const start = () => installation.run({ ADMIN_PASSWORD: password }, [...BLUFFHOUSE, 'start', '--demo']);
  const first = start();
  let url = await first.address(120_000);
  const headers: Record<string, string> = { 'content-type': 'application/json' };
  const api = async (path, init = {}) => (await fetch(`${url}/api/v1${path}`, { headers, ...init })).json();
  const { token } = await api('/sessions', { method: 'POST', body: JSON.stringify({ username: 'admin', password }) });
  headers.authorization = `Bearer ${token}`;

  const { cases } = await api('/admin/disputes');
  expect(cases).toHaveLength(3);
  for (const { gameId } of cases)
    expect(await api(`/games/${gameId}`)).toMatchObject({ status: 'finished', rated: true });
  await until('three tables in play', async () => {
    const { games } = await api('/lobby');
    return games.length === 3 && games.every(({ status }) => status === 'playing');
  });

  await until('a finished tournament', async () => (await api('/tournaments?ended=true')).tournaments.length === 1);
  const [{ id }] = (await api('/tournaments')).tournaments;
  expect(await api(`/tournaments/${id}`)).toMatchObject({ status: 'finished', round: 4, standings: { length: 9 } });

  await until('two flags', async () => (await api('/admin/fair-play')).flags.length > 1);
  const { flags } = await api('/admin/fair-play');
  expect(flags.map(({ kind, players }) => [kind, ...players.map(({ name }) => name).sort()]).sort()).toEqual([
    ['shared-hands', 'Demo Stoat', 'Demo Weasel'],
    ['thrown-games', 'Demo Cuckoo', 'Demo Pipit', 'Demo Wren'],
  ]);

  const { reports } = await api('/admin/reports');
  expect(reports.map(({ kind, complaintCount }) => `${kind} ${complaintCount}`)).toEqual([
    'chat 2',
    'chat 1',
    'cheating 2',
    'cheating 1',
  ]);
  expect([reports[2].player.name, reports[2].partner.name].sort()).toEqual(['Demo Stoat', 'Demo Weasel']);

  await first.stop();
  const second = start();
  url = await second.address();
  expect(second.output).toContain('no demo was added');
  expect((await api('/admin/disputes')).cases).toHaveLength(3);
}, 240_000);
