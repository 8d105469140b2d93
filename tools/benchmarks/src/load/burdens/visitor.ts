import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { type IncomingMessage, request } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { finished } from 'node:stream/promises';
import type { GameView } from '@bluffhouse/client';
import type { Credentials, Problem } from '@bluffhouse/contracts';
import { WebSocket } from 'ws';
import { call } from '../../shared/http.js';

export type DiceView = GameView<'liars-dice'>;

/** A guest on a network of their own, as a proxy would name it. Every connection is to the server on loopback. */
export class Visitor {
  private constructor(
    private readonly port: number,
    private readonly token: string,
    private readonly headers: Record<string, string>,
  ) {}

  static async arrive(port: number): Promise<Visitor> {
    const headers = { 'x-forwarded-for': `2001:db8:${randomUUID().slice(0, 8).replace(/.{4}/, '$&:')}::1` };
    const { token } = await call<Credentials>(port, '/guests', { body: { name: 'Visitor' }, headers });
    return new Visitor(port, token, { ...headers, authorization: `Bearer ${token}` });
  }

  /** Any refusal is an error. */
  call<Answer>(path: string, body?: object): Promise<Answer> {
    return call<Answer>(this.port, path, { token: this.token, body, headers: this.headers });
  }

  act(gameId: string, command: object): Promise<DiceView> {
    return this.call(`/games/${gameId}/commands`, { id: randomUUID(), ...command });
  }

  /** Gives `served`, or the code of the refusal. */
  async try(method: string, path: string, body?: Buffer | string, type = 'application/json'): Promise<string> {
    const headers = { ...this.headers, ...(body && { 'content-type': type }) };
    const sent = request({ host: '127.0.0.1', port: this.port, path: `/api/v1${path}`, method, headers });
    // A refusal may close the connection while the body is still being sent.
    sent.on('error', () => undefined);
    try {
      const [response] = (await once(sent.end(body), 'response')) as [IncomingMessage];
      if ((response.statusCode ?? 0) >= 300) return (JSON.parse(String(await buffer(response))) as Problem).code;
      await finished(response.resume());
      return 'served';
    } catch {
      return 'cut off';
    }
  }

  /** Resolves with the socket and `served` once the subscription is answered, and reads no message but short ones. */
  async follow(gameId: string, fields: object = {}): Promise<{ socket: WebSocket; outcome: string }> {
    const socket = new WebSocket(`ws://127.0.0.1:${this.port}/api/v1/live`, { headers: this.headers });
    await once(socket, 'open');
    socket.send(JSON.stringify({ type: 'subscribe', gameId, ...fields }));
    const outcome = await new Promise<string>((resolve) => {
      socket.on('close', () => resolve('cut off')).on('error', () => undefined);
      socket.on('message', (frame: Buffer) => {
        if (frame.length > 500) return;
        const message = JSON.parse(String(frame)) as { type: string; problem?: Problem };
        if (message.type === 'ack' || message.problem) resolve(message.problem?.code ?? 'served');
      });
    });
    return { socket, outcome };
  }
}

export interface DiceTable {
  readonly players: readonly Visitor[];
  view: DiceView;
}

export async function startDice(players: readonly [Visitor, Visitor]): Promise<DiceTable> {
  const [host, guest] = players;
  const { id, code } = await host.call<DiceView>('/games', { game: 'liars-dice', options: { turnSeconds: 0 } });
  await guest.act(id, { type: 'JoinGame', code });
  return { players, view: await host.act(id, { type: 'StartGame' }) };
}

export const twoVisitors = (port: number): Promise<[Visitor, Visitor]> =>
  Promise.all([Visitor.arrive(port), Visitor.arrive(port)]);

/** Raises by the least, and calls a bid of `highest` dice. */
export async function move(table: DiceTable, highest: number): Promise<void> {
  const { id, turn, state } = table.view;
  const { quantity, face } = state?.bid ?? { quantity: 0, face: 6 };
  const raise = face === 6 ? { quantity: quantity + 1, face: 2 } : { quantity, face: face + 1 };
  const command = quantity === highest ? { type: 'CallBluff' } : { type: 'PlaceBid', ...raise };
  const player = table.players[state?.toAct ?? 0];
  if (player) table.view = await player.act(id, { turn, ...command });
}
