import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { until } from '@bluffhouse/test-support';
import { WebSocket } from 'ws';
import { freshDatabase } from '../../../tools/test/database.js';
import { readSettings, startServer, type RunningServer } from '../src/index.js';
import { eventStoreUrlOf } from './stores.js';

/** Of every account that the harness makes, the first admin included. */
export const PASSWORD = 'only for the tests';

/** Polls until `check` returns something truthy, and returns that. */
export const eventually = <T>(check: () => T | Promise<T>, patienceMs = 30_000) => until(`${check}`, check, patienceMs);

export interface Answer {
  status: number;
  headers: Headers;
  body: any;
}

/** The real server on a free port, with a database of its own unless `env` names one. */
export class TestServer {
  private running!: RunningServer;
  private readonly sockets: WebSocket[] = [];

  private constructor(
    readonly env: Record<string, string>,
    private readonly timing: object,
  ) {}

  static async start(env: Record<string, string> = {}, timing = {}): Promise<TestServer> {
    const defaults = { PORT: '0', RATE_LIMITS: 'off', BOT_DELAY_MS: '0', LOG_LEVEL: 'error', ADMIN_PASSWORD: PASSWORD };
    const server = new TestServer(
      { ...defaults, DATABASE_URL: env.DATABASE_URL ?? (await freshDatabase()), ...env },
      timing,
    );
    server.env.EVENTSTORE_URL ??= await eventStoreUrlOf(server.env.DATABASE_URL);
    await server.resume();
    return server;
  }

  get url() {
    return `http://127.0.0.1:${this.env.PORT}`;
  }

  get notices() {
    return this.running.notices;
  }

  /** Starts again after `stop`, on the same port. */
  async resume() {
    const settings = readSettings(this.env);
    this.running = await startServer({
      ...settings,
      databaseUrl: settings.databaseUrl!,
      pagesDir: this.env.PAGES,
      timing: this.timing,
    });
    this.env.PORT = String(this.running.port);
  }

  async stop() {
    for (const socket of this.sockets.splice(0)) socket.terminate();
    await this.drain();
  }

  /** Stops as on SIGTERM, with the test's sockets still open. */
  drain() {
    return this.running.close();
  }

  /** A string or a buffer is sent as it is. */
  async request(method: string, path: string, body?: unknown, headers: Record<string, string> = {}): Promise<Answer> {
    const isRaw = typeof body === 'string' || Buffer.isBuffer(body);
    const response = await fetch(`${this.url}/api/v1${path}`, {
      method,
      headers: { connection: 'close', ...(body !== undefined && { 'content-type': 'application/json' }), ...headers },
      body: isRaw ? body : JSON.stringify(body),
    });
    const text = await response.text();
    return { status: response.status, headers: response.headers, body: text && JSON.parse(text) };
  }

  async guest(name = 'Guest'): Promise<TestPlayer> {
    const { playerId, token } = succeeded(await this.request('POST', '/guests', { name }));
    return new TestPlayer(this, playerId, token);
  }

  async signIn(username: string, password = PASSWORD): Promise<TestPlayer> {
    const { playerId, token } = succeeded(await this.request('POST', '/sessions', { username, password }));
    return new TestPlayer(this, playerId, token, username);
  }

  /** A new session of the first admin. */
  admin(): Promise<TestPlayer> {
    return this.signIn('admin');
  }

  async account(name = 'Member'): Promise<TestPlayer> {
    const request = newAccount(name);
    const { playerId, token } = succeeded(await this.request('POST', '/accounts', request));
    return new TestPlayer(this, playerId, token, request.username);
  }

  async moderator(name = 'Moderator', role: 'moderator' | 'admin' = 'moderator'): Promise<TestPlayer> {
    const admin = await this.admin();
    return this.signIn(succeeded(await admin.post('/admin/accounts', { ...newAccount(name), role })).username);
  }

  /** A program whose token is a new API key. */
  async apiKey(...scopes: string[]): Promise<TestPlayer> {
    const { id, key } = succeeded(await (await this.admin()).post('/admin/api-keys', { name: 'A program', scopes }));
    return new TestPlayer(this, id, key);
  }

  async socket(headers: Record<string, string> = {}): Promise<TestSocket> {
    const socket = new WebSocket(`${this.url.replace('http', 'ws')}/api/v1/live`, { headers });
    this.sockets.push(socket);
    const test = new TestSocket(socket);
    await once(socket, 'open');
    return test;
  }

  /** A table with a guest in each seat; the clock is off unless the options set it. */
  async table({ game = 'liars-dice', seats = 2, options = {}, settings = {}, start = true } = {}) {
    const players: TestPlayer[] = [];
    for (let seat = 0; seat < seats; seat++) players.push(await this.guest(`Player ${seat}`));
    const request = { game, options: { turnSeconds: 0, ...options }, settings };
    const { id, code } = succeeded(await players[0].post('/games', request));
    for (const player of players.slice(1)) await player.act(id, { type: 'JoinGame', code });
    const view = start ? await players[0].act(id, { type: 'StartGame' }) : await players[0].view(id);
    return { id, code, players, view };
  }
}

export const newAccount = (name = 'Member') => ({
  name,
  username: `user-${randomUUID().slice(0, 8)}`,
  password: PASSWORD,
});

export function succeeded({ status, body }: Answer) {
  if (status >= 300) throw new Error(`Refused with ${status}: ${JSON.stringify(body)}`);
  return body;
}

/** Such as `403 not-allowed`, or just `200`. */
export const outcome = ({ status, body }: Answer) => (status < 400 ? `${status}` : `${status} ${body.code}`);

export class TestPlayer {
  constructor(
    readonly server: TestServer,
    readonly id: string,
    readonly token: string,
    readonly username?: string,
  ) {}

  /** The same player, talking to another node. */
  on(server: TestServer) {
    return new TestPlayer(server, this.id, this.token, this.username);
  }

  request(method: string, path: string, body?: unknown, headers = {}) {
    return this.server.request(method, path, body, { authorization: `Bearer ${this.token}`, ...headers });
  }

  get = (path: string) => this.request('GET', path);
  post = (path: string, body?: unknown) => this.request('POST', path, body);
  send = (gameId: string, command: object) => this.post(`/games/${gameId}/commands`, { id: randomUUID(), ...command });
  /** Sends a command that must succeed, and returns the view. */
  act = async (gameId: string, command: object) => succeeded(await this.send(gameId, command));
  view = async (gameId: string) => succeeded(await this.get(`/games/${gameId}`));
  events = async (gameId: string): Promise<any[]> => succeeded(await this.get(`/games/${gameId}/events`)).events;
  socket = () => this.server.socket({ authorization: `Bearer ${this.token}` });

  async follow(gameId: string, fields = {}) {
    const socket = await this.socket();
    const answer = await socket.ask({ type: 'subscribe', gameId, ...fields });
    if (answer.type !== 'ack') throw new Error(`Could not subscribe: ${JSON.stringify(answer)}`);
    return socket;
  }
}

export class TestSocket {
  readonly received: any[] = [];
  readonly closeCode: Promise<number>;

  constructor(readonly raw: WebSocket) {
    raw.on('message', (frame) => this.received.push(JSON.parse(String(frame))));
    raw.on('error', () => undefined);
    this.closeCode = new Promise((resolve) => raw.once('close', resolve));
  }

  all(type: string) {
    return this.received.filter((message) => message.type === type);
  }

  get events(): any[] {
    return this.all('update').flatMap((update) => update.events);
  }

  get view() {
    return this.all('update').at(-1)?.view;
  }

  ask(message: object) {
    const ref = randomUUID();
    this.raw.send(JSON.stringify({ ...message, ref }));
    return eventually(() => this.received.find((answer) => answer.ref === ref));
  }

  command(gameId: string, command: object) {
    return this.ask({ type: 'command', gameId, command: { id: randomUUID(), ...command } });
  }
}

/** The simplest legal Liar's Dice move: open with one 2, or call bluff. */
export const plainMove = ({ turn, state }: any) =>
  state.bid ? { type: 'CallBluff', turn } : { type: 'PlaceBid', turn, quantity: 1, face: 2 };

/** Plays Liar's Dice to its end, and returns the last view. */
export async function playOut(gameId: string, players: TestPlayer[]) {
  let view = await players[0].view(gameId);
  while (view.status === 'playing') view = await players[view.state.toAct].act(gameId, plainMove(view));
  return view;
}
