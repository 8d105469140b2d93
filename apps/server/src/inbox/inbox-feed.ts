import { Injectable } from '@nestjs/common';
import { ClusterBus } from '../cluster/cluster-bus.js';
import { KeyedQueue } from '../platform/keyed-queue.js';
import { NodeEvents } from '../platform/node-events.js';
import { Resources } from '../platform/resources.js';
import { countUnread } from './read-inbox.js';

type Watcher = (unread: number) => void;

/** Tells the sockets of this node that asked for it of each change to their player's inbox, wherever it was made. */
@Injectable()
export class InboxFeed {
  private readonly watchers = new Map<string, Set<Watcher>>();
  /** So that an older count never follows a newer one. */
  private readonly inOrder = new KeyedQueue();
  /** Counts that have yet to begin. Each serves all the changes that come until then. */
  private readonly waiting = new Map<string, Promise<void>>();

  constructor(
    private readonly resources: Resources,
    cluster: ClusterBus,
    events: NodeEvents,
  ) {
    cluster.on('inbox', ([playerId]) => this.push(playerId));
    events.on('messages-missed', async () => {
      for (const playerId of [...this.watchers.keys()]) await this.push(playerId);
    });
  }

  watch(playerId: string, watcher: Watcher): () => void {
    const watchers = this.watchers.get(playerId) ?? new Set();
    this.watchers.set(playerId, watchers.add(watcher));
    return () => {
      if (watchers.delete(watcher) && watchers.size === 0) this.watchers.delete(playerId);
    };
  }

  /** Gives the player's watchers the count as it is now. */
  async push(playerId: string): Promise<void> {
    if (!this.watchers.has(playerId)) return;
    const due = this.waiting.get(playerId);
    if (due) return due;
    const begin = (): void => {
      if (this.waiting.get(playerId) === pushed) this.waiting.delete(playerId);
    };
    const pushed: Promise<void> = this.inOrder.run(playerId, async () => {
      begin();
      const unread = await countUnread(this.resources.database, playerId);
      for (const watcher of this.watchers.get(playerId) ?? []) watcher(unread);
    });
    this.waiting.set(playerId, pushed);
    // In an outage, the queue fails a task without beginning it.
    return pushed.finally(begin);
  }
}
