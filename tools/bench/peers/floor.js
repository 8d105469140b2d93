// The least that a durable server can do: bare `ws`, and one group commit in flight. It has no accounts, no
// de-duplication and no projections. An illegal move or a failed write ends the process, and with it the run.
import postgres from 'postgres';
import { WebSocketServer } from 'ws';
import { deal, decide, empty, evolve, view } from './rules.js';

const sql = postgres(process.env.DATABASE_URL, { onnotice() {} });
await sql`create table events (game text, seq int, type text not null, data jsonb not null, primary key (game, seq))`;

let waiting = [];
let busy = false;

async function flush() {
  const group = waiting;
  waiting = [];
  await sql`insert into events select * from jsonb_to_recordset(${sql.json(group.map(({ row }) => row))})
    as t(game text, seq int, type text, data jsonb)`;
  busy = waiting.length > 0;
  if (busy) setImmediate(flush);
  for (const { resolve } of group) resolve();
}

async function commit(game, state, event) {
  await new Promise((resolve) => {
    waiting.push({ row: { game, seq: state.seq + 1, ...event }, resolve });
    if (!busy) setImmediate(flush);
    busy = true;
  });
  return evolve(state, event);
}

const tables = new Map();
const server = new WebSocketServer({ host: '127.0.0.1', port: 0 }, () => process.send(server.address().port));

server.on('connection', async (socket, request) => {
  const [, game, seatText] = request.url.split('/');
  const seat = Number(seatText);
  if (!tables.has(game)) tables.set(game, { sockets: [], dealt: commit(game, empty(), deal()) });
  const { sockets, dealt } = tables.get(game);
  const state = await dealt;
  sockets[seat] = socket;
  socket.on('error', () => {});
  socket.on('message', async (text) => {
    await commit(game, state, decide(state, seat, JSON.parse(text)));
    sockets.forEach((each, index) => each.send(JSON.stringify(view(state, index))));
  });
  socket.send(JSON.stringify(view(state, seat)));
});
