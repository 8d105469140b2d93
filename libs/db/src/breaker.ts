import { Socket } from 'node:net';

const knownAway = (): Error => Object.assign(new Error('Postgres is known to be away.'), { code: 'ECONNRESET' });

/** Makes a pool's queries fail at once during an outage, where each would otherwise sit through its time limit. */
export class Breaker {
  private readonly sockets = new Set<Socket>();
  private readonly listeners: (() => void)[] = [];
  private tripped = false;

  get isTripped(): boolean {
    return this.tripped;
  }

  onTrip(listener: () => void): void {
    this.listeners.push(listener);
  }

  /** Ends every connection, with its query, and refuses new ones until `reset`. */
  trip(): void {
    this.tripped = true;
    for (const socket of this.sockets) socket.destroy(knownAway());
    for (const listener of this.listeners) listener();
  }

  reset(): void {
    this.tripped = false;
  }

  newSocket(): Socket {
    const socket = new Socket();
    this.sockets.add(socket);
    socket.once('close', () => this.sockets.delete(socket));
    // By the next tick the driver listens for the error.
    if (this.tripped) process.nextTick(() => socket.destroy(knownAway()));
    return socket;
  }
}
