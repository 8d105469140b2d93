import type { WebSocket } from 'ws';

const PING_EVERY_MS = 10_000;
/** Pinging thousands of sockets at once would hold up every table, so they take turns. */
const TURNS = 100;

/** Pings each socket that has been silent for a round, and drops it if it is silent for another. */
export class Heartbeat {
  private readonly turns = Array.from({ length: TURNS }, () => new Map<WebSocket, 'heard' | 'silent' | 'pinged'>());
  private watched = 0;
  private ticks = 0;
  private timer: NodeJS.Timeout | undefined;

  start(): void {
    this.timer = setInterval(() => this.tick(), PING_EVERY_MS / TURNS);
  }

  stop(): void {
    clearInterval(this.timer);
  }

  watch(socket: WebSocket): void {
    const turn = this.turns[this.watched++ % TURNS];
    const hear = (): unknown => turn?.set(socket, 'heard');
    hear();
    socket.on('message', hear).on('pong', hear);
    socket.on('close', () => turn?.delete(socket));
  }

  private tick(): void {
    const turn = this.turns[this.ticks++ % TURNS];
    turn?.forEach((state, socket) => {
      if (state === 'pinged') return socket.terminate();
      if (state === 'silent') socket.ping();
      turn.set(socket, state === 'heard' ? 'silent' : 'pinged');
    });
  }
}
