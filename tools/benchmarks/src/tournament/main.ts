// How long it takes to seat a round of 256 players: from the director's command until each has a game in play on their socket.
import { cpus, loadavg } from 'node:os';
import { BluffhouseClient, randomHex, type LiveConnection, type WebSocketClass } from '@bluffhouse/client';
import { MAX_TOURNAMENT_PLAYERS, type TournamentCommand, type TournamentView } from '@bluffhouse/contracts';
import { Installation, percentile, until } from '@bluffhouse/test-support';
import { WebSocket } from 'ws';

const TARGET_MS = 2000;
const ROUNDS = 5;
const PATIENCE_MS = 120_000;
const ADMIN = { username: 'admin', password: 'only for the benchmark' };

interface Player {
  readonly playerId: string;
  readonly client: BluffhouseClient;
  readonly live: LiveConnection;
}

interface Field {
  readonly tableSize: number;
  readonly checkIn: boolean;
}

const FIELDS: readonly Field[] = [2, 4, 8].flatMap((tableSize) =>
  [false, true].map((checkIn) => ({ tableSize, checkIn })),
);

/** Does as the pages do: goes to each new table, and checks in if it is awaited. `onPlaying` is told once a round. */
function followRounds(
  { playerId, live }: Player,
  tournamentId: string,
  onPlaying: (round: number) => void,
): () => void {
  let seatedIn = 0;
  let leaveTable = (): void => {};
  const onUpdate = ({ round, tables }: TournamentView): void => {
    const table = round > seatedIn && tables.find(({ playerIds }) => playerIds.includes(playerId));
    if (!table) return;
    seatedIn = round;
    let stage: 'come' | 'checked-in' | 'playing' = 'come';
    leaveTable();
    leaveTable = live.subscribe(table.gameId, {
      onUpdate({ id, code, status, you, arrangement }) {
        if (status === 'playing' && stage !== 'playing') {
          stage = 'playing';
          onPlaying(round);
        } else if (stage === 'come' && code && arrangement?.awaited.includes(you ?? -1)) {
          stage = 'checked-in';
          void live.send(id, { type: 'JoinGame', code, entropy: randomHex(16) });
        }
      },
    });
  };
  const stop = live.watchTournament(tournamentId, { onUpdate });
  return () => (stop(), leaveTable());
}

async function timeRounds(director: BluffhouseClient, players: readonly Player[], field: Field): Promise<number[]> {
  const { tableSize, checkIn } = field;
  const request = { name: 'Benchmark', game: 'liars-dice', rounds: ROUNDS, tableSize, breakSeconds: 0 };
  const { id, code } = await director.tournaments.create(request);
  const send = (command: TournamentCommand): Promise<TournamentView> => director.tournaments.send(id, command);
  for (const { client } of players) await client.tournaments.enter(code ?? '', { checkIn });
  const arrivals = Array.from({ length: ROUNDS }, (): number[] => []);
  const stops = players.map((player) =>
    followRounds(player, id, (round) => arrivals[round - 1]?.push(performance.now())),
  );
  const times: number[] = [];
  for (const [index, arrived] of arrivals.entries()) {
    // As after a break, the work of the round before is over.
    await until(
      'the read models',
      async () => (await director.projections.list()).every(({ lag }) => lag.events === 0),
      PATIENCE_MS,
    );
    const startedAt = performance.now();
    await send({ type: index === 0 ? 'StartTournament' : 'ResumeTournament' });
    await until('everyone to be playing', () => arrived.length === players.length, PATIENCE_MS);
    times.push(Math.round(Math.max(...arrived) - startedAt));
    if (index < ROUNDS - 1) await send({ type: 'PauseTournament' });
    await send({ type: 'CallTime' });
  }
  for (const stop of stops) stop();
  return times;
}

async function signUp(baseUrl: string, number: number): Promise<Player> {
  const client = new BluffhouseClient({ baseUrl });
  const { playerId } = await client.account.createGuest(`Player ${number}`);
  return { playerId, client, live: client.live({ WebSocket: WebSocket as unknown as WebSocketClass }) };
}

/** An argument such as `4` keeps to that size of table. */
export async function main(args: string[]): Promise<number> {
  const fields = FIELDS.filter(({ tableSize }) => args.length === 0 || args.includes(String(tableSize)));
  if (fields.length === 0) {
    console.error('Usage: npm run bench:tournament -- [2] [4] [8]');
    return 2;
  }
  const installation = new Installation({ isAttached: true });
  const players: Player[] = [];
  try {
    const baseUrl = await installation.run({ ADMIN_PASSWORD: ADMIN.password, LOG_LEVEL: 'error' }).address();
    const director = new BluffhouseClient({ baseUrl });
    await director.account.signIn(ADMIN);
    while (players.length < MAX_TOURNAMENT_PLAYERS) players.push(await signUp(baseUrl, players.length + 1));
    const rows = [];
    for (const field of fields) {
      const times = await timeRounds(director, players, field);
      const [median, worst] = [percentile(times, 0.5), percentile(times, 1)];
      rows.push({ ...field, rounds: times.length, 'median ms': median, 'worst ms': worst, met: worst < TARGET_MS });
    }
    console.table(rows);
    console.log(`The target is ${TARGET_MS} ms for ${players.length} players, in every round.`);
    console.log(`${cpus().length} cores of ${cpus()[0]?.model}, at a load average of ${loadavg()[0]?.toFixed(1)}.`);
    return rows.every(({ met }) => met) ? 0 : 1;
  } finally {
    for (const { live } of players) live.close();
    await installation.remove();
  }
}
