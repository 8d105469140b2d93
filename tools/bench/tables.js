// Plays Bluffhouse on its wire protocol, as the peers are played on theirs. Every message is parsed, and any refusal
// ends the run.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { WebSocket } from 'ws';
import { call } from './http.js';
import { SEATS } from './peers/rules.js';

class Player {
  #answers = new Map();
  #refs = 0;
  #view;

  static async join(port, name, onUpdate) {
    const { token } = await call(port, '/guests', { body: { name } });
    const headers = { authorization: `Bearer ${token}` };
    const player = new Player(token, new WebSocket(`ws://127.0.0.1:${port}/api/v1/live`, { headers }), onUpdate);
    await once(player.socket, 'open');
    return player;
  }

  constructor(token, socket, onUpdate) {
    Object.assign(this, { token, socket });
    socket.on('message', (frame) => {
      const message = JSON.parse(frame);
      if (message.type === 'update') onUpdate(this, (this.#view = message.view));
      else if (message.type === 'change') onUpdate(this, this.#apply(message));
      else if (message.type === 'problem') throw new Error(`Refused: ${JSON.stringify(message.problem)}`);
      else if (message.ref) {
        this.#answers.get(message.ref)();
        this.#answers.delete(message.ref);
      }
    });
    socket.on('close', (code) => {
      throw new Error(`The server closed a socket with ${code}.`);
    });
  }

  /** In place, as Colyseus's client applies its patches. */
  #apply({ view, state }) {
    Object.assign(this.#view.state, state);
    return Object.assign(this.#view, view);
  }

  ask(message) {
    const ref = (message.ref = ++this.#refs);
    this.socket.send(JSON.stringify(message));
    return new Promise((resolve) => this.#answers.set(ref, resolve));
  }

  command(gameId, command) {
    return this.ask({ type: 'command', gameId, command: { id: randomUUID(), ...command } });
  }
}

const asCommand = ({ type, qty, face }, turn) =>
  type === 'call' ? { type: 'CallBluff', turn } : { type: 'PlaceBid', turn, quantity: qty, face };

/** Seats four guests, who play one rematch after another. Its commands take time, but do not count as moves. */
export async function openTable({ port }, index, watcher) {
  const players = [];
  let game, mover;

  async function begin(next) {
    const earlier = game;
    game = { id: next.id, turn: 0, isOver: false };
    await Promise.all(
      players.map(async (player, seat) => {
        if (earlier) player.ask({ type: 'unsubscribe', gameId: earlier.id });
        if (seat > 0) await player.command(next.id, { type: 'JoinGame', code: next.code, entropy: randomUUID() });
        await player.ask({ type: 'subscribe', gameId: next.id, changes: true });
      }),
    );
    await players[0].command(next.id, { type: 'StartGame', entropy: randomUUID() });
  }

  function onUpdate(player, view) {
    const { id, status, turn, you, state } = view;
    if (id !== game.id || game.isOver) return;
    if (status === 'finished' && player !== mover) {
      game.isOver = true;
      watcher.onSeen();
      watcher.onGameOver();
      call(port, `/games/${id}/rematch`, { token: players[0].token, body: {} }).then(begin);
    } else if (status === 'playing' && state.toAct === you && turn > game.turn) {
      game.turn = turn;
      mover = player;
      watcher.onSeen();
      const seen = { bid: state.bid && { qty: state.bid.quantity }, counts: state.dice, mine: state.hand };
      watcher.onTurn(seen, (move) => player.command(id, asCommand(move, turn)));
    }
  }

  for (let seat = 0; seat < SEATS; seat++) players.push(await Player.join(port, `Player ${index}-${seat}`, onUpdate));
  await begin(
    await call(port, '/games', {
      token: players[0].token,
      body: { game: 'liars-dice', options: { turnSeconds: 600 } },
    }),
  );
}
