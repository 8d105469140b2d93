import type { Sanction } from '@bluffhouse/db';
import { Injectable } from '@nestjs/common';
import { ClusterBus } from '../../cluster/cluster-bus.js';
import { isInForce } from '../../http/auth/in-force.js';
import { Sessions } from '../../http/auth/sessions.js';
import { Resources } from '../../platform/resources.js';
import { Texts } from '../../texts/texts.js';
import { Departures } from '../departures.js';

/** Makes every node and every open page feel a sanction, or its undoing, once that is committed. */
@Injectable()
export class SanctionEffects {
  constructor(
    private readonly resources: Resources,
    private readonly cluster: ClusterBus,
    private readonly sessions: Sessions,
    private readonly texts: Texts,
    private readonly departures: Departures,
  ) {
    cluster.on('standing', ([playerId]) => sessions.tell(playerId, { type: 'standing' }));
  }

  async of(sanction: Sanction): Promise<void> {
    const { kind, playerId, textId } = sanction;
    if (kind === 'rename') await this.texts.announce(playerId);
    if (kind === 'hide' && textId) {
      const text = await this.resources.database.text.findUnique({ where: { id: textId }, select: { gameId: true } });
      await this.texts.announce(textId, text?.gameId ?? textId);
    }
    for (const id of kind === 'ban' ? await this.withBots(playerId) : []) {
      await this.sessions.forget(id);
      if (isInForce(sanction)) await this.departures.seeOut(id);
    }
    await this.cluster.send('standing', playerId);
  }

  private async withBots(ownerId: string): Promise<string[]> {
    const bots = await this.resources.database.player.findMany({ where: { ownerId }, select: { id: true } });
    return [ownerId, ...bots.map(({ id }) => id)];
  }
}
