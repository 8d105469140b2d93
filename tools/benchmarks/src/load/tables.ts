// Plays Bluffhouse on its wire protocol, as the peers are played on theirs. Every message is parsed, and any refusal
// ends the run.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import type { GameView, PlayerCommand } from '@bluffhouse/client';
import type { ClientMessage, Credentials, MessageRef, ServerMessage, ViewChanges } from '@bluffhouse/contracts';
import { WebSocket } from 'ws';
import { call } from '../shared/http.js';
import type { TableWatcher } from './contender.js';
import type { Move } from './peers/rules.js';

type DiceView = GameView<'liars-dice'>;
type OnUpdate = (player: Player, view: DiceView) => void;

class Player {
  private readonly answers = new Map<MessageRef, () => void>();
  private refs = 0;
  private view: DiceView | undefined;

  static async join(port: number, name: string, onUpdate: OnUpdate): Promise<Player> {
    const { token } = await call<Credentials>(port, '/guests', { body: { name } });
    const headers = { authorization: `Bearer ${token}` };
    const player = new Player(token, new WebSocket(`ws://127.0.0.1:${port}/api/v1/live`, { headers }), onUpdate);
    await once(player.socket, 'open');
    return player;
  }

  constructor(
    readonly token: string,
    private readonly socket: WebSocket,
    onUpdate: OnUpdate,
  ) {
    socket.on('message', (frame: Buffer) => {
      const message = JSON.parse(frame.toString()) as ServerMessage<DiceView>;
      if (message.type === 'update') onUpdate(this, (this.view = message.view));
      else if (message.type === 'change') onUpdate(this, this.apply(message));
      else if (message.type === 'problem') throw new Error(`Refused: ${JSON.stringify(message.problem)}`);
      else if (message.type === 'ack') {
        this.answers.get(message.ref)?.();
        this.answers.delete(message.ref);
      }
    });
    socket.on('close', (code) => {
      throw new Error(`The server closed a socket with ${code}.`);
    });
  }

  /** In place, as Colyseus's client applies its patches. */
  private apply({ view, state }: ViewChanges): DiceView {
    if (!this.view?.state) throw new Error('A change came before the view that it applies to.');
    Object.assign(this.view.state, state);
    return Object.assign(this.view, view);
  }

  ask(message: ClientMessage): Promise<void> {
    const ref = (message.ref = ++this.refs);
    this.socket.send(JSON.stringify(message));
    return new Promise((resolve) => this.answers.set(ref, resolve));
  }

  command(gameId: string, command: PlayerCommand): Promise<void> {
    return this.ask({ type: 'command', gameId, command: { id: randomUUID(), ...command } });
  }
}

const asCommand = (move: Move, turn: number): PlayerCommand =>
  move.type === 'call' ? { type: 'CallBluff', turn } : { type: 'PlaceBid', turn, quantity: move.qty, face: move.face };

/** Seats a guest at each port, who play one rematch after another. Its commands take time, but do not count as moves. */
export async function openTable(ports: readonly number[], index: number, watcher: TableWatcher): Promise<void> {
  const [port = 0] = ports;
  let game: { id: string; turn: number; isOver: boolean } | undefined;
  let mover: Player | undefined;
  const join = (seat: number): Promise<Player> => Player.join(ports[seat] ?? port, `Player ${index}-${seat}`, onUpdate);
  const host = await join(0);
  const players = [host];

  async function begin({ id, code }: DiceView): Promise<void> {
    if (!code) throw new Error(`The host of game ${id} was not shown its code.`);
    const earlier = game;
    game = { id, turn: 0, isOver: false };
    await Promise.all(
      players.map(async (player, seat) => {
        if (earlier) void player.ask({ type: 'unsubscribe', gameId: earlier.id });
        if (seat > 0) await player.command(id, { type: 'JoinGame', code, entropy: randomUUID() });
        await player.ask({ type: 'subscribe', gameId: id, changes: true, eventTypes: [] });
      }),
    );
    await host.command(id, { type: 'StartGame', entropy: randomUUID() });
  }

  function onUpdate(player: Player, view: DiceView): void {
    const { id, status, turn, you, state } = view;
    if (id !== game?.id || game.isOver) return;
    if (status === 'finished' && player !== mover) {
      game.isOver = true;
      watcher.onSeen();
      watcher.onGameOver();
      void call<DiceView>(port, `/games/${id}/rematch`, { token: host.token, body: {} }).then(begin);
    } else if (status === 'playing' && state?.toAct === you && turn > game.turn) {
      game.turn = turn;
      mover = player;
      watcher.onSeen();
      const seen = { bid: state.bid && { qty: state.bid.quantity }, counts: state.dice, mine: state.hand };
      watcher.onTurn(seen, (move) => void player.command(id, asCommand(move, turn)));
    }
  }

  while (players.length < ports.length) players.push(await join(players.length));
  await begin(
    await call<DiceView>(port, '/games', {
      token: host.token,
      body: { game: 'liars-dice', options: { turnSeconds: 600 } },
    }),
  );
}
