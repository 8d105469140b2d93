import type { GameView } from '@bluffhouse/catalog';
import {
  CLOSE_CODE_BASE,
  LIVE_PROTOCOL,
  RESUME_ELSEWHERE,
  TABLE_PARAMETER,
  TOKEN_PROTOCOL_PREFIX,
  type ClientMessage,
  type Problem,
  type ServerMessage,
} from '@bluffhouse/contracts';
import { keepsDropping } from './errors.js';
import type { Http } from './http.js';
import { backoffMs } from './random.js';

/** The part of a WebSocket that browsers and the `ws` package share. */
export interface WebSocketLike {
  send(data: string): void;
  close(): void;
  addEventListener(type: 'message', listener: (event: { data: unknown }) => void): void;
  addEventListener(type: 'close', listener: (event: { code: number }) => void): void;
  addEventListener(type: 'error', listener: () => void): void;
}
export type WebSocketClass = new (url: string, protocols: string[]) => WebSocketLike;

export type LiveStatus = 'connecting' | 'open' | 'reconnecting' | 'closed';

interface SocketListeners {
  onMessage(message: ServerMessage<GameView>): void;
  /** `problem` is why the server ended the connection for good, or why reconnecting takes longer than usual. */
  onStatus(status: LiveStatus, problem?: Problem): void;
}

/** After this much silence the client pings, and after twice as much it gives the socket up. */
const QUIET_MS = 10_000;
/** A connection that is lost sooner than this, with no command taken, did no good. */
const STEADY_MS = 5000;
const DROPS_UNTIL_TOLD = 3;
const LONGEST_WAIT_MS = 30_000;
/** A program that runs through many tables must not spend its time, or its limit, on connecting. */
const BETWEEN_MOVES_MS = 3000;
const FINAL_CLOSE_CODES = [401, 403, 409].map((status) => CLOSE_CODE_BASE + status);

/** A WebSocket that notices when it has gone dead, and reconnects. */
export class ResilientSocket {
  status: LiveStatus = 'connecting';
  private socket: WebSocketLike | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private failures = 0;
  /** Connections in a row that were welcomed and soon lost. */
  private drops = 0;
  private welcomedAt = 0;
  private heardAt = 0;
  private lastProblem: Problem | undefined;
  /** It names the player for whom the socket was first opened, so a reconnection is never as another. */
  private readonly url: string;
  /** The table that the next connection names to the proxy, and the one that the present connection named. */
  private table: string | undefined;
  private namedTable: string | undefined;
  private hasPeers = false;
  private movedAt = -Infinity;

  constructor(
    private readonly http: Http,
    private readonly WebSocket: WebSocketClass,
    private readonly listeners: SocketListeners,
  ) {
    this.url = http.urlOf('/live').replace(/^http/, 'ws');
    this.connect();
  }

  /** Does nothing unless the socket is open: the owner sends what matters again after each reconnection. */
  send(message: ClientMessage): void {
    if (this.status === 'open') this.socket?.send(JSON.stringify(message));
  }

  reconnect(): void {
    if (this.status === 'closed') return;
    this.discard();
    this.setStatus('reconnecting');
    this.connect();
  }

  /** On a site with several nodes, connects again so that a proxy can choose the node of this table's other players. */
  moveTo(table: string): void {
    this.table = table;
    if (this.status === 'open') this.moveIfDue();
  }

  close(problem?: Problem): void {
    this.discard();
    this.setStatus('closed', problem);
  }

  private moveIfDue(): boolean {
    if (!this.hasPeers || this.table === this.namedTable || Date.now() - this.movedAt < BETWEEN_MOVES_MS) return false;
    this.movedAt = Date.now();
    this.discard();
    if (this.status === 'open') this.setStatus('reconnecting');
    // A listener may have closed it, or reconnected.
    if (this.status !== 'closed' && !this.socket) this.connect();
    return true;
  }

  private connect(): void {
    const { token } = this.http;
    const protocols = token ? [LIVE_PROTOCOL, `${TOKEN_PROTOCOL_PREFIX}${token}`] : [LIVE_PROTOCOL];
    const hint =
      this.table && `${this.url.includes('?') ? '&' : '?'}${TABLE_PARAMETER}=${encodeURIComponent(this.table)}`;
    this.namedTable = this.table;
    const socket = new this.WebSocket(this.url + (hint ?? ''), protocols);
    this.socket = socket;
    this.heardAt = Date.now();
    this.watchForSilence();
    socket.addEventListener('message', ({ data }) => {
      if (this.socket === socket) this.receive(JSON.parse(String(data)) as ServerMessage<GameView>);
    });
    socket.addEventListener('close', ({ code }) => {
      if (this.socket !== socket) return;
      if (FINAL_CLOSE_CODES.includes(code)) this.close(this.lastProblem);
      // Only after a welcome, so that a client which keeps reaching the leaving node backs off.
      else if (code === RESUME_ELSEWHERE && this.status === 'open') this.reconnect();
      else this.retryLater(code === CLOSE_CODE_BASE + 429 ? this.lastProblem : undefined);
    });
    // A close follows every error, but `ws` throws if nobody listens.
    socket.addEventListener('error', () => undefined);
  }

  private receive(message: ServerMessage<GameView>): void {
    this.heardAt = Date.now();
    if (message.type === 'problem') this.lastProblem = message.problem;
    if (message.type === 'ack' && message.revision !== undefined) this.drops = 0;
    if (message.type === 'welcome') {
      this.hasPeers = message.hasPeers === true;
      if (this.moveIfDue()) return;
      this.failures = 0;
      this.welcomedAt = this.heardAt;
      this.setStatus('open');
    }
    this.listeners.onMessage(message);
  }

  private watchForSilence(): void {
    this.timer = setTimeout(() => {
      const silentMs = Date.now() - this.heardAt;
      if (silentMs >= 2 * QUIET_MS) return this.retryLater();
      if (silentMs >= QUIET_MS) this.send({ type: 'ping' });
      this.watchForSilence();
    }, QUIET_MS / 2);
  }

  /** `refusal` is a limit that the server named, with how long to wait. */
  private retryLater(refusal?: Problem): void {
    this.discard();
    const wasOpen = this.status === 'open';
    if (wasOpen) this.drops = Date.now() - this.welcomedAt < STEADY_MS ? this.drops + 1 : 0;
    const waitMs = Math.max(
      backoffMs(this.failures++),
      wasOpen ? backoffMs(this.drops - 1, LONGEST_WAIT_MS) : 0,
      (refusal?.retryAfterSeconds ?? 0) * 1000,
    );
    this.timer = setTimeout(() => this.connect(), waitMs);
    this.setStatus('reconnecting', refusal ?? (this.drops >= DROPS_UNTIL_TOLD ? keepsDropping().problem : undefined));
  }

  private discard(): void {
    const { socket } = this;
    this.socket = undefined;
    clearTimeout(this.timer);
    socket?.close();
  }

  private setStatus(status: LiveStatus, problem?: Problem): void {
    if (status === this.status) return;
    this.status = status;
    this.listeners.onStatus(status, problem);
  }
}
