import type { IncomingMessage } from 'node:http';
import { Refusal, roleSchema, type Problem, type ServerMessage } from '@bluffhouse/contracts';
import type { Prisma } from '@bluffhouse/db';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { ClusterBus } from '../../cluster/cluster-bus.js';
import { Alarms } from '../../platform/alarms.js';
import { NodeEvents } from '../../platform/node-events.js';
import { toProblem } from '../../platform/problems.js';
import { Resources } from '../../platform/resources.js';
import type { Access } from '../route.js';
import { checkAccess, hasTotp, needsTotp } from './access.js';
import { apiKeyOf, outOfScope } from './api-keys.js';
import type { Caller } from './caller.js';
import { tokenOf } from './credentials.js';
import { restraintOf } from './in-force.js';
import { namedPlayerOf, requireNamed } from './named-player.js';
import { endOf, hashToken, idleCutOff, isUseWorthNoting } from './tokens.js';

const MAX_SESSIONS = 100;

type Which = { tokenHash: string } | { id: string };

/** An open socket, as far as sessions are concerned. */
export interface SessionHolder {
  caller: Caller;
  push(message: ServerMessage): void;
  end(problem: Problem): void;
}

export const sessionEnded = (): Refusal => new Refusal(401, 'session-ended', 'That sign-in is no longer valid.');

/** Knows who holds each token, and makes requests and open sockets feel a change to a player at once. */
@Injectable()
export class Sessions implements OnModuleDestroy {
  private readonly callers = new LRUCache<string, Caller>({ max: 20_000, ttl: 30_000 });
  private readonly registered = new LRUCache<string, boolean>({ max: 20_000 });
  private readonly holders = new Map<string, Set<SessionHolder>>();
  private readonly endings = new Alarms();
  /** For each session that is being read: the players who have changed meanwhile, with null for everyone. */
  private readonly changedDuring = new Set<Set<string | null>>();

  constructor(
    private readonly resources: Resources,
    private readonly cluster: ClusterBus,
    events: NodeEvents,
  ) {
    cluster.on('player', ([playerId]) => this.refresh(playerId));
    events.on('messages-missed', () => this.refreshAll());
  }

  onModuleDestroy(): void {
    this.endings.stop();
  }

  /** Who holds a request's token. Throws a 401 if nobody does, a 409 if it names another, a 403 if they lack the access. */
  async admit(request: IncomingMessage, access: Exclude<Access, 'anyone'>): Promise<Caller> {
    const token = tokenOf(request.headers);
    if (!token) throw new Refusal(401, 'not-signed-in', 'Sign in or become a guest first.');
    if (apiKeyOf(request.headers)) throw outOfScope();
    const caller = await this.holderOf(token);
    requireNamed(caller.playerId, namedPlayerOf(request));
    checkAccess(caller, access, this.resources.settings);
    return caller;
  }

  /** For a route that is open to anyone. */
  async callerIfAny({ headers }: IncomingMessage): Promise<Caller | null> {
    const token = tokenOf(headers);
    try {
      return token ? await this.holderOf(token) : null;
    } catch (error) {
      if (error instanceof Refusal) return null;
      throw error;
    }
  }

  /** Whether a player has an account, if this node has seen them since that last changed. */
  isRegistered(playerId: string): boolean | undefined {
    return this.registered.get(playerId);
  }

  /** The players who have a socket open on this node. */
  online(): string[] {
    return [...this.holders.keys()];
  }

  isOnline(playerId: string): boolean {
    return this.holders.has(playerId);
  }

  /** Keeps a socket's caller up to date, until the returned function is called. */
  track(holder: SessionHolder): () => void {
    const { playerId } = holder.caller;
    const holders = this.holders.get(playerId) ?? new Set();
    this.holders.set(playerId, holders.add(holder));
    return () => {
      if (holders.delete(holder) && holders.size === 0) this.holders.delete(playerId);
    };
  }

  /**
   * Call it after committing any change to a player or their sessions. On every node, their next request is checked
   * afresh, and so is each open socket: it goes on with the new `Caller`, or ends with the problem a request would get.
   */
  forget(playerId: string): Promise<void> {
    return this.cluster.send('player', playerId);
  }

  /** Ends all of a player's sessions, or those that `which` picks. */
  async revoke(playerId: string, which: Prisma.SessionWhereInput = {}): Promise<void> {
    await this.resources.database.session.deleteMany({ where: { ...which, playerId } });
    await this.forget(playerId);
  }

  /** Call it after a sign-in. */
  async dropSurplus(playerId: string): Promise<void> {
    const surplus = await this.resources.database.session.findMany({
      where: { playerId },
      orderBy: { lastUsedAt: 'desc' },
      skip: MAX_SESSIONS,
      select: { id: true },
    });
    if (surplus.length > 0) await this.revoke(playerId, { id: { in: surplus.map(({ id }) => id) } });
  }

  /** Sends a message to a player's sockets on this node. */
  tell(playerId: string, message: ServerMessage): void {
    for (const holder of this.holders.get(playerId) ?? []) holder.push(message);
  }

  private async holderOf(token: string): Promise<Caller> {
    const tokenHash = hashToken(token);
    const known = this.callers.get(tokenHash);
    return known && known.endsAt > Date.now() ? known : this.load({ tokenHash });
  }

  private async refresh(playerId: string): Promise<void> {
    for (const changed of this.changedDuring) changed.add(playerId);
    this.registered.delete(playerId);
    const stale = [...this.callers.entries()].filter(([, caller]) => caller.playerId === playerId);
    for (const [tokenHash] of stale) this.callers.delete(tokenHash);
    await Promise.all([...(this.holders.get(playerId) ?? [])].map((holder) => this.recheck(holder)));
  }

  private async refreshAll(): Promise<void> {
    for (const changed of this.changedDuring) changed.add(null);
    this.callers.clear();
    this.registered.clear();
    for (const holders of [...this.holders.values()]) for (const holder of holders) await this.recheck(holder);
  }

  private async recheck(holder: SessionHolder): Promise<void> {
    try {
      holder.caller = await this.load({ id: holder.caller.sessionId });
      checkAccess(holder.caller, 'player', this.resources.settings);
    } catch (error) {
      holder.end(toProblem(error, this.resources.logger));
    }
  }

  private load(where: Which): Promise<Caller> {
    const changed = new Set<string | null>();
    this.changedDuring.add(changed);
    return this.read(where, changed).finally(() => this.changedDuring.delete(changed));
  }

  private async read(where: Which, changed: ReadonlySet<string | null>): Promise<Caller> {
    const { database, settings } = this.resources;
    const { session: sessions } = database;
    const session = await sessions.findUnique({ where, include: { player: true } });
    if (!session || session.lastUsedAt < idleCutOff()) throw sessionEnded();
    const { player } = session;
    const endsAt = endOf(session, settings);
    if (endsAt <= Date.now()) {
      await sessions.deleteMany({ where });
      throw sessionEnded();
    }
    if (isUseWorthNoting(session.lastUsedAt)) {
      await sessions.updateMany({ where, data: { lastUsedAt: new Date() } });
    }
    const ban = await restraintOf(database, player.id, 'ban', player.ownerId);
    const lacksTotp = needsTotp(player, settings) && !(await hasTotp(database, player.id));
    // What was read just before a change must not be believed after it.
    if ([null, player.id, player.ownerId].some((id) => changed.has(id))) return this.load(where);
    // An open socket makes no request that would find the session ended.
    if (endsAt < Infinity) this.endings.set(session.id, endsAt - Date.now(), () => void this.refresh(player.id));
    const caller: Caller = {
      playerId: player.id,
      sessionId: session.id,
      role: lacksTotp ? 'player' : roleSchema.parse(player.role),
      lacksTotp,
      registered: player.username !== null,
      isBot: player.ownerId !== null,
      endsAt,
      ban,
    };
    this.callers.set(session.tokenHash, caller);
    this.registered.set(player.id, caller.registered);
    return caller;
  }
}
