// What the benchmark needs of a server, and of the code that plays at its tables.
import type { Move } from './peers/rules.js';

export type PeerProtocol = 'boardgameio' | 'colyseus' | 'floor';
export type Protocol = 'bluffhouse' | PeerProtocol;

export interface Server {
  readonly protocol: Protocol;
  readonly pid: number;
  readonly port: number;
  /** If it has projections: waits until none has an event left to read, and resolves with the length of the log. */
  readonly caughtUp?: () => Promise<number>;
  readonly stop: () => Promise<unknown>;
}

/** As much of a seat's view as a move is chosen by. */
export interface Position {
  readonly bid: { readonly qty: number } | null;
  readonly counts: readonly number[];
  readonly mine: readonly number[];
}

export interface TableWatcher {
  /** The next player has seen the last move. */
  onSeen(): void;
  /** A move is wanted. */
  onTurn(position: Position, send: (move: Move) => void): void;
  onGameOver(): void;
}
