import type { PeerProtocol, Position, TableWatcher } from '../contender.js';
import type { SyncedTable } from './colyseus.js';
import { type Move, SEATS, type SeatView } from './rules.js';

interface Seating {
  readonly port: number;
  readonly game: string;
  readonly seat: number;
  readonly create: boolean;
  readonly onView: (view: Position & Pick<SeatView, 'seq' | 'turn'>) => void;
}

type Send = (move: Move) => void;

interface BoardgameState {
  readonly _stateID: number;
  readonly G: SeatView;
}

// Each resolves to a function that sends a move. `onView` gets the first view and every later one.
const SEAT_CLIENTS: Record<PeerProtocol, (seating: Seating) => Promise<Send>> = {
  async floor({ port, game, seat, onView }) {
    const { default: WebSocket } = await import('ws');
    const socket = new WebSocket(`ws://127.0.0.1:${port}/${game}/${seat}`);
    socket.on('message', (text: Buffer) => onView(JSON.parse(text.toString()) as SeatView));
    await new Promise((resolve, reject) => socket.once('message', resolve).on('error', reject));
    return (move) => socket.send(JSON.stringify(move));
  },

  // boardgame.io's wire protocol without its Redux client, to keep the load process light.
  async boardgameio({ port, game, seat, onView }) {
    const { io } = await import('socket.io-client');
    const socket = io(`http://127.0.0.1:${port}/liars-dice`, {
      transports: ['websocket'],
      forceNew: true,
      reconnection: false,
    });
    const playerID = String(seat);
    let stateID: number | undefined;
    const receive = (state: BoardgameState): void => {
      stateID = state._stateID;
      onView(state.G);
    };
    socket.on<{ state: BoardgameState }>('sync', (_, info) => receive(info.state));
    socket.on<BoardgameState>('update', (_, state) => receive(state));
    socket.emit('sync', game, playerID, undefined, 4);
    await new Promise((resolve, reject) => socket.once('matchData', resolve).once('connect_error', reject));
    return (move) =>
      socket.emit(
        'update',
        { type: 'MAKE_MOVE', payload: { type: 'play', args: [move], playerID } },
        stateID,
        game,
        playerID,
      );
  },

  async colyseus({ port, game, seat, create, onView }) {
    const { Client } = await import('colyseus.js');
    const client = new Client(`ws://127.0.0.1:${port}`);
    const room = await (create
      ? client.create<SyncedTable>('liars-dice', { id: game, seat })
      : client.joinById<SyncedTable>(game, { seat }));
    await new Promise<void>((resolve) =>
      room.onStateChange(({ seq, turn, qty, cups }) => {
        if (cups.some((cup, i) => i !== seat && cup.dice)) throw new Error('saw hidden dice');
        onView({
          seq,
          turn,
          bid: qty ? { qty } : null,
          counts: cups.map((cup) => cup.count),
          mine: Array.from(cups[seat]?.dice ?? '', Number),
        });
        resolve();
      }),
    );
    return (move) => room.send('move', move);
  },
};

/** Seats four players at a peer's table. */
export async function openTable(
  protocol: PeerProtocol,
  port: number,
  index: number,
  watcher: TableWatcher,
): Promise<void> {
  const sends: Send[] = [];
  let askedAt = -1;
  for (let seat = 0; seat < SEATS; seat++) {
    const onView: Seating['onView'] = (view) => {
      if (view.turn !== seat || view.seq <= askedAt) return;
      askedAt = view.seq;
      watcher.onSeen();
      watcher.onTurn(view, (move) => sends[seat]?.(move));
    };
    sends[seat] = await SEAT_CLIENTS[protocol]({ port, game: `g${index}`, seat, create: seat === 0, onView });
  }
}
