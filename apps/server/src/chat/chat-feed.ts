import type { ServerMessage } from '@bluffhouse/contracts';
import type { ChatLine } from '@bluffhouse/db';
import type { Lookups, Table } from '@bluffhouse/engine';
import { Injectable } from '@nestjs/common';
import { ClusterBus } from '../cluster/cluster-bus.js';
import { Peers } from '../cluster/peers.js';
import { Feeds } from '../live/feeds.js';
import { KeyedQueue } from '../platform/keyed-queue.js';
import { Resources } from '../platform/resources.js';
import { Tables } from '../tables/tables.js';
import { isPublicRecord } from '../texts/hidden-names.js';
import { readingOf, Texts } from '../texts/texts.js';
import { asMessage } from './chat-messages.js';

/** Pushes a new line to its table on every node, except to those who have muted its speaker. */
@Injectable()
export class ChatFeed {
  private readonly inOrder = new KeyedQueue();

  constructor(
    private readonly resources: Resources,
    private readonly cluster: ClusterBus,
    private readonly peers: Peers,
    private readonly tables: Tables,
    private readonly texts: Texts,
    private readonly feeds: Feeds,
  ) {
    cluster.on('chat', ([gameId, lineId]) => {
      return feeds.isFollowed(gameId) && this.inOrder.run(gameId, () => this.relay(gameId, lineId));
    });
  }

  /** Call it once the line is committed. Only ids travel, so no node pushes a text that has since been hidden. */
  async announce(table: Table, line: ChatLine): Promise<void> {
    if (!this.peers.isAlone) await this.cluster.sendToOthers('chat', table.id, line.id);
    await this.push(table, line);
  }

  private async relay(gameId: string, id: string): Promise<void> {
    const line = await this.resources.database.chatLine.findUnique({ where: { id } });
    if (line) await this.push(await this.tables.current(gameId), line);
  }

  private async push(table: Table, line: ChatLine): Promise<void> {
    const mutes = await this.resources.database.mute.findMany({ where: { mutedId: line.playerId } });
    const write = (lookups: Lookups): ServerMessage => ({
      type: 'chat',
      gameId: table.id,
      message: asMessage(line, table, lookups),
    });
    const message = await this.texts.joinForAll(table.settings, write);
    const forStrangers = isPublicRecord(table) ? await this.texts.joinForAll(readingOf(table, null), write) : message;
    this.feeds.broadcast(table.id, message, new Set(mutes.map(({ playerId }) => playerId)), forStrangers);
  }
}
