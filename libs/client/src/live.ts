import type { GameView, PlayerCommand } from '@bluffhouse/catalog';
import {
  applyChanges,
  MAX_MESSAGE_BYTES,
  type CaseNotice,
  type ChatMessage,
  type ClientMessage,
  type EventView,
  type GameSummary,
  type Presence,
  type Problem,
  type ServerMessage,
  type SiteNotice,
  type TournamentView,
  type View,
} from '@bluffhouse/contracts';
import { ProblemError, tooLarge, unreachable } from './errors.js';
import type { Http } from './http.js';
import { newCommandId } from './random.js';
import { ResilientSocket, type LiveStatus, type WebSocketClass } from './socket.js';

export interface LiveOptions {
  /** Needed on Node 20, which has none of its own: pass the `ws` package's. */
  readonly WebSocket?: WebSocketClass;
  /** `problem` says why it is closed for good, or why reconnecting takes longer than usual. */
  readonly onStatus?: (status: LiveStatus, problem?: Problem) => void;
}

export interface TableWatcher {
  /** The last revision already seen; -1 asks for every event so far. */
  readonly after?: number;
  /** Shows no seat's secrets, not even this player's own. */
  readonly spectate?: boolean;
  /** The only types of event that `onUpdate` needs. An empty list spares about half of the bytes. */
  readonly eventTypes?: readonly string[];
  /** Gets the view, which it must not change, and each event once and in order, also across reconnections. */
  onUpdate(view: GameView, events: EventView[]): void;
  onPresence?(presence: Presence): void;
  /** Chat is not resumed: fetch its history after a reconnection. */
  onChat?(message: ChatMessage): void;
  onCase?(notice: CaseNotice): void;
  /** A name or a text has changed. `onUpdate` has just been given the view; fetch the chat again. */
  onRevised?(): void;
  /** The server refused the subscription, which has ended. */
  onProblem?(problem: Problem): void;
}

export interface TournamentWatcher {
  /** Gets the whole view: at once, after each change, and after a reconnection. */
  onUpdate(tournament: TournamentView): void;
  /** The server refused, and the watching has ended. */
  onProblem?(problem: Problem): void;
}

interface FollowedTable {
  readonly watcher: TableWatcher;
  after: number | undefined;
  /** The last view sent, to which the next changes apply. */
  view?: GameView;
  /** Events that came ahead of their view. They outlast a drop, so a long backlog need not start again. */
  backlog: EventView[];
}

interface PendingCommand {
  readonly message: ClientMessage;
  settle(outcome: number | ProblemError): void;
}

const RETRY_MS = 1000;
const INBOX_REF = 'inbox';

/** One WebSocket for any number of tables. After a drop it resumes each, and sends unanswered commands again. */
export class LiveConnection {
  /** The server's clock minus this device's, for counting down to a deadline. */
  clockOffsetMs = 0;
  private readonly socket: ResilientSocket;
  private readonly tables = new Map<string, FollowedTable>();
  /** Tables whose `unsubscribe` is not yet answered, by its ref. What comes until then was meant for the old watcher. */
  private readonly leaving = new Map<string, string>();
  private readonly tournaments = new Map<string, Set<TournamentWatcher>>();
  private readonly pending = new Map<string, PendingCommand>();
  private readonly standingListeners = new Set<() => void>();
  private readonly noticeListeners = new Set<(notice: SiteNotice | null) => void>();
  private onLobby: ((games: GameSummary[]) => void) | undefined;
  private onInbox: ((unread: number) => void) | undefined;

  constructor(
    private readonly http: Http,
    { WebSocket = globalThis.WebSocket, onStatus }: LiveOptions,
  ) {
    if (!WebSocket) throw new Error('This runtime has no WebSocket. Pass the one from the `ws` package.');
    this.socket = new ResilientSocket(http, WebSocket, {
      onMessage: (message) => this.receive(message),
      onStatus: (status, problem) => {
        if (status === 'closed') this.failPending(problem);
        onStatus?.(status, problem);
      },
    });
  }

  get status(): LiveStatus {
    return this.socket.status;
  }

  /** Follows a table, in place of any earlier watcher of it, until the returned function is called. */
  subscribe(gameId: string, watcher: TableWatcher): () => void {
    const id = gameId.toLowerCase();
    if (this.tables.has(id)) this.unsubscribe(id);
    this.tables.set(id, { watcher, after: watcher.after, backlog: [] });
    if (this.tables.size === 1) this.socket.moveTo(id);
    this.sendSubscribe(id);
    return () => {
      if (this.tables.get(id)?.watcher === watcher) this.unsubscribe(id);
    };
  }

  /** Follows a tournament, beside any other watchers of it, until the returned function is called. */
  watchTournament(tournamentId: string, watcher: TournamentWatcher): () => void {
    const id = tournamentId.toLowerCase();
    const watchers = this.tournaments.get(id) ?? new Set();
    this.tournaments.set(id, watchers.add(watcher));
    this.sendWatchTournament(id);
    return () => {
      if (!watchers.delete(watcher) || watchers.size > 0 || this.tournaments.get(id) !== watchers) return;
      this.tournaments.delete(id);
      this.sendWatchTournament(id);
    };
  }

  /** Follows the list of public tables until the returned function is called. */
  watchLobby(onLobby: (games: GameSummary[]) => void): () => void {
    this.onLobby = onLobby;
    this.socket.send({ type: 'watch-lobby', watching: true });
    return () => {
      if (this.onLobby !== onLobby) return;
      this.onLobby = undefined;
      this.socket.send({ type: 'watch-lobby', watching: false });
    };
  }

  /** Gives the count of unread items at once and after each change to the inbox, until the returned function is called. */
  watchInbox(onInbox: (unread: number) => void): () => void {
    this.onInbox = onInbox;
    this.sendWatchInbox();
    return () => {
      if (this.onInbox !== onInbox) return;
      this.onInbox = undefined;
      this.sendWatchInbox();
    };
  }

  /** Tells of each thing that staff do about this player, until the returned function is called. */
  onStanding(listener: () => void): () => void {
    this.standingListeners.add(listener);
    return () => void this.standingListeners.delete(listener);
  }

  /** Tells of each change to the admins' notice, until the returned function is called. It is not resumed. */
  onNotice(listener: (notice: SiteNotice | null) => void): () => void {
    this.noticeListeners.add(listener);
    return () => void this.noticeListeners.delete(listener);
  }

  /** Resolves with the game's revision once the command is durable. After a 503 its outcome is unknown. */
  send(gameId: string, command: PlayerCommand, id = newCommandId()): Promise<number> {
    const ref = newCommandId();
    const message: ClientMessage = { type: 'command', ref, gameId, command: { ...command, id } };
    if (this.status === 'closed') return Promise.reject(unreachable('The connection is closed.'));
    if (new TextEncoder().encode(JSON.stringify(message)).length > MAX_MESSAGE_BYTES) {
      return Promise.reject(tooLarge(`A command may be at most ${MAX_MESSAGE_BYTES / 1024} KiB.`));
    }
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => settle(unreachable()), Math.max(this.http.retryForMs, 10_000));
      const settle = (outcome: number | ProblemError): void => {
        clearTimeout(timer);
        this.pending.delete(ref);
        if (typeof outcome === 'number') resolve(outcome);
        else reject(outcome);
      };
      this.pending.set(ref, { message, settle });
      this.socket.send(message);
    });
  }

  /** Starts again at once, as when a phone wakes up or the player signs in. */
  reconnect(): void {
    this.socket.reconnect();
  }

  close(): void {
    this.socket.close();
  }

  private unsubscribe(gameId: string): void {
    const ref = newCommandId();
    this.tables.delete(gameId);
    this.leaving.set(ref, gameId);
    this.socket.send({ type: 'unsubscribe', ref, gameId });
  }

  private sendSubscribe(gameId: string): void {
    const table = this.tables.get(gameId);
    if (!table) return;
    const { spectate } = table.watcher;
    const eventTypes = table.watcher.eventTypes?.slice();
    const after = table.backlog.at(-1)?.revision ?? table.after;
    const from = after === undefined ? {} : { after, pages: true };
    this.socket.send({ type: 'subscribe', ref: gameId, gameId, spectate, eventTypes, changes: true, ...from });
  }

  private sendWatchInbox(): void {
    this.socket.send({ type: 'watch-inbox', ref: INBOX_REF, watching: this.onInbox !== undefined });
  }

  private sendWatchTournament(tournamentId: string): void {
    const watching = this.tournaments.has(tournamentId);
    this.socket.send({ type: 'watch-tournament', ref: tournamentId, tournamentId, watching });
  }

  private resume(serverTime: string): void {
    this.leaving.clear();
    this.clockOffsetMs = Date.parse(serverTime) - Date.now();
    for (const gameId of this.tables.keys()) this.sendSubscribe(gameId);
    for (const { message } of this.pending.values()) this.socket.send(message);
    for (const tournamentId of this.tournaments.keys()) this.sendWatchTournament(tournamentId);
    if (this.onLobby) this.socket.send({ type: 'watch-lobby', watching: true });
    if (this.onInbox) this.sendWatchInbox();
  }

  private receive(message: ServerMessage<GameView>): void {
    if ('ref' in message) this.leaving.delete(String(message.ref));
    if (('view' in message || 'events' in message) && [...this.leaving.values()].includes(message.gameId)) return;
    switch (message.type) {
      case 'welcome':
        return this.resume(message.serverTime);
      case 'update':
        return this.update(message.view, message.events);
      case 'backlog':
        return this.gather(message.gameId, message.events);
      case 'change': {
        const last = this.tables.get(message.gameId)?.view;
        return last && this.update(applyChanges(last, message), message.events);
      }
      case 'presence':
        return this.tables.get(message.gameId)?.watcher.onPresence?.(message.presence);
      case 'case':
        return this.tables.get(message.gameId)?.watcher.onCase?.(message.notice);
      case 'chat':
        return this.tables.get(message.gameId)?.watcher.onChat?.(message.message);
      case 'revised':
        this.update(message.view, []);
        return this.tables.get(message.gameId)?.watcher.onRevised?.();
      case 'standing':
        return this.standingListeners.forEach((listener) => listener());
      case 'notice':
        return this.noticeListeners.forEach((listener) => listener(message.notice));
      case 'tournament':
        return this.tournaments.get(message.tournament.id)?.forEach((watcher) => watcher.onUpdate(message.tournament));
      case 'lobby':
        return this.onLobby?.(message.games);
      case 'inbox':
        return this.onInbox?.(message.unread);
      case 'ack':
        return this.pending.get(String(message.ref))?.settle(message.revision ?? -1);
      case 'problem':
        return this.refused(String(message.ref), message.problem);
      default:
        return;
    }
  }

  private gather(gameId: string, events: EventView[]): void {
    const table = this.tables.get(gameId);
    for (const event of events) {
      if (table && event.revision > (table.backlog.at(-1)?.revision ?? table.after ?? -1)) table.backlog.push(event);
    }
  }

  private update(view: GameView, events: EventView[]): void {
    const { id, revision }: View = view;
    const table = this.tables.get(id);
    if (!table) return;
    table.view = view;
    if (revision < (table.after ?? -1)) return;
    this.gather(id, events);
    table.after = revision;
    table.watcher.onUpdate(view, table.backlog.splice(0));
  }

  private refused(ref: string, problem: Problem): void {
    const command = this.pending.get(ref);
    const table = this.tables.get(ref);
    const watchers = this.tournaments.get(ref);
    // A full disk will not mend within the wait, and the player should hear of it instead of a lost connection.
    if (command && problem.code === 'storage-full') return command.settle(new ProblemError(problem));
    if (problem.status === 503 || ((table ?? watchers) && problem.status === 429)) {
      const waitMs = problem.status === 429 ? (problem.retryAfterSeconds ?? 1) * 1000 : RETRY_MS;
      setTimeout(() => {
        if (command && this.pending.has(ref)) this.socket.send(command.message);
        if (ref === INBOX_REF) this.sendWatchInbox();
        if (this.tournaments.has(ref)) this.sendWatchTournament(ref);
        this.sendSubscribe(ref);
      }, waitMs);
      return;
    }
    command?.settle(new ProblemError(problem));
    this.tables.delete(ref);
    table?.watcher.onProblem?.(problem);
    this.tournaments.delete(ref);
    watchers?.forEach((watcher) => watcher.onProblem?.(problem));
  }

  private failPending(problem?: Problem): void {
    const error = problem ? new ProblemError(problem) : unreachable('The connection is closed.');
    for (const command of this.pending.values()) command.settle(error);
  }
}
