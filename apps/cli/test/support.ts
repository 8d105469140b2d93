import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { Installation, ROOT } from '@bluffhouse/test-support';
import { ensureBuilt } from '../../../tools/test/build.js';

/** Builds a target of the set-up before the file's tests, and returns a maker of installations that are cleared away. */
export function useInstallations(target: 'server' | 'all') {
  const made: Installation[] = [];
  beforeAll(() => ensureBuilt(ROOT, target), 600_000);
  afterEach(() => Promise.all(made.splice(0).map((installation) => installation.remove())));
  return () => {
    const installation = new Installation();
    made.push(installation);
    return installation;
  };
}

export async function takePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { port: String((server.address() as any).port), release: () => once(server.close(), 'close') };
}

export async function call(url: string, path: string, token?: string, body?: object) {
  const response = await fetch(`${url}/api/v1${path}`, {
    method: body ? 'POST' : 'GET',
    headers: {
      ...(token && { authorization: `Bearer ${token}` }),
      ...(body && { 'content-type': 'application/json' }),
    },
    body: body && JSON.stringify(body),
  });
  const text = await response.text();
  if (!response.ok) throw new Error(`${response.status} from ${path}: ${text}`);
  return JSON.parse(text);
}

/** Two guests at a game of Liar's Dice. Set `url` when the server moves. */
export class Table {
  /** The view that came back with each move, beside the command that made it. */
  readonly acknowledged: { token: string; command: any; view: any }[] = [];

  private constructor(
    public url: string,
    readonly id: string,
    private readonly tokens: string[],
  ) {}

  static async open(url: string) {
    const [host, guest] = [
      await call(url, '/guests', '', { name: 'Ann' }),
      await call(url, '/guests', '', { name: 'Bo' }),
    ];
    const { id, code } = await call(url, '/games', host.token, { game: 'liars-dice' });
    const table = new Table(url, id, [host.token, guest.token]);
    await table.send(guest.token, { id: randomUUID(), type: 'JoinGame', code });
    await table.send(host.token, { id: randomUUID(), type: 'StartGame' });
    return table;
  }

  view(seat = 0) {
    return call(this.url, `/games/${this.id}`, this.tokens[seat]);
  }

  async events() {
    return (await call(this.url, `/games/${this.id}/events`, this.tokens[0])).events;
  }

  send(token: string, command: object) {
    return call(this.url, `/games/${this.id}/commands`, token, command);
  }

  /** Raises the bid by one die up to two, and then calls the bluff. */
  async move() {
    const { turn, state } = await this.view();
    const quantity = (state.bid?.quantity ?? 0) + 1;
    const move = quantity > 2 ? { type: 'CallBluff' } : { type: 'PlaceBid', quantity, face: 4 };
    const [token, command] = [this.tokens[state.toAct], { id: randomUUID(), turn, ...move }];
    const view = await this.send(token, command);
    this.acknowledged.push({ token, command, view });
    return view;
  }

  async playToTheEnd() {
    for (let moves = 0; moves < 100; moves++) {
      const view = await this.move();
      if (view.status !== 'playing') return view;
    }
    throw new Error('The game does not end.');
  }
}
