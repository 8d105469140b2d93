import type { CaseMessage } from '@bluffhouse/contracts';
import { Injectable } from '@nestjs/common';
import { ClusterBus } from '../cluster/cluster-bus.js';
import { Feeds } from '../live/feeds.js';
import { Resources } from '../platform/resources.js';
import { shownAuthorOf } from './case-views.js';

/** Tells a game's players, on whichever node they follow its table, that somebody has written in a case. */
@Injectable()
export class CaseNews {
  constructor(
    private readonly resources: Resources,
    private readonly cluster: ClusterBus,
    private readonly feeds: Feeds,
  ) {
    cluster.on('case-message', ([messageId]) => this.tellTable(messageId));
  }

  /** Call it once the message is committed. Null, for a retry that added none, says nothing. */
  async announce(message: { readonly id: string } | null): Promise<void> {
    if (message) await this.cluster.send('case-message', message.id);
  }

  private async tellTable(id: string): Promise<void> {
    const message = await this.resources.database.caseMessage.findUnique({ where: { id }, include: { case: true } });
    if (!message) return;
    const { id: caseId, gameId, round, playerIds } = message.case;
    const notice = { caseId, round, kind: message.kind as CaseMessage['kind'], playerId: shownAuthorOf(message) };
    this.feeds.broadcast(gameId, { type: 'case', gameId, notice }, { has: (other) => !playerIds.includes(other) });
  }
}
