// The least that a durable server can do: bare `ws`, and one group commit in flight. It has no accounts, no
// de-duplication and no projections. An illegal move or a failed write ends the process, and with it the run.
import postgres from 'postgres';
import { type WebSocket, WebSocketServer } from 'ws';
import { announce } from './announce.js';
import { deal, decide, empty, evolve, type GameEvent, type Move, type State, view } from './rules.js';

const { DATABASE_URL } = process.env;
if (!DATABASE_URL) throw new Error('The floor needs DATABASE_URL.');
const sql = postgres(DATABASE_URL, { onnotice() {} });
await sql`create table events (game text, seq int, type text not null, data jsonb not null, primary key (game, seq))`;

let waiting: { row: postgres.JSONValue; resolve: () => void }[] = [];
let busy = false;

async function flush(): Promise<void> {
  const group = waiting;
  waiting = [];
  await sql`insert into events select * from jsonb_to_recordset(${sql.json(group.map(({ row }) => row))})
    as t(game text, seq int, type text, data jsonb)`;
  busy = waiting.length > 0;
  if (busy) setImmediate(() => void flush());
  for (const { resolve } of group) resolve();
}

async function commit(game: string, state: State, event: GameEvent): Promise<State> {
  await new Promise<void>((resolve) => {
    waiting.push({ row: { game, seq: state.seq + 1, ...event }, resolve });
    if (!busy) setImmediate(() => void flush());
    busy = true;
  });
  return evolve(state, event);
}

const tables = new Map<string, { sockets: WebSocket[]; dealt: Promise<State> }>();

async function sit(socket: WebSocket, game: string, seat: number): Promise<void> {
  const table = tables.get(game) ?? { sockets: [], dealt: commit(game, empty(), deal()) };
  tables.set(game, table);
  const { sockets, dealt } = table;
  const state = await dealt;
  sockets[seat] = socket;
  const play = async (move: Move): Promise<void> => {
    await commit(game, state, decide(state, seat, move));
    sockets.forEach((each, index) => each.send(JSON.stringify(view(state, index))));
  };
  socket.on('error', () => {});
  socket.on('message', (text: Buffer) => void play(JSON.parse(text.toString()) as Move));
  socket.send(JSON.stringify(view(state, seat)));
}

const server: WebSocketServer = new WebSocketServer({ host: '127.0.0.1', port: 0 }, () => announce(server));
server.on('connection', (socket, { url = '' }) => {
  const [, game = '', seat] = url.split('/');
  void sit(socket, game, Number(seat));
});
