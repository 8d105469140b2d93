import { Injectable } from '@nestjs/common';
import { FlagQueue } from '../fair-play/flag-queue.js';
import { mayPlayRated } from '../http/auth/in-force.js';
import { linksAmong } from '../links/linked-players.js';
import { Resources } from '../platform/resources.js';
import type { Fit, Pair } from './pairing.js';

/** Flags are costly to work out, so one reading serves this many rounds. */
const FLAGS_KEPT_ROUNDS = 10;

const keyOf = (playerIds: readonly string[]): string => playerIds.toSorted().join();

/** Finds out who must not meet. No answer to a player may show why, or that, they were kept from someone. */
@Injectable()
export class PairFacts {
  private flagged = { keys: new Set<string>(), readAt: -Infinity };

  constructor(
    private readonly resources: Resources,
    private readonly flags: FlagQueue,
  ) {}

  async about(pairs: readonly Pair[]): Promise<(pair: Pair) => Fit> {
    const { database } = this.resources;
    const id = { in: [...new Set(pairs.flat().map(({ playerId }) => playerId))] };
    const othersOf = new Map<string, string[]>();
    for (const [a, b] of pairs) othersOf.set(a.playerId, [...(othersOf.get(a.playerId) ?? []), b.playerId]);
    const wanted = [...othersOf].map(([playerId, otherIds]) => ({ playerId, otherIds }));
    const [eligible, blocks, links, flagged] = await Promise.all([
      database.player.findMany({ where: { id, ...mayPlayRated() }, select: { id: true } }),
      database.block.findMany({ where: { playerId: id, blockedId: id } }),
      linksAmong(database, wanted),
      this.flaggedPairs(),
    ]);
    const eligibleIds = new Set(eligible.map((player) => player.id));
    const blocked = new Set(blocks.map(({ playerId, blockedId }) => keyOf([playerId, blockedId])));

    return ([a, b]) => {
      const playerIds = [a.playerId, b.playerId];
      const key = keyOf(playerIds);
      const link = links.get(a.playerId)?.get(b.playerId);
      if (!playerIds.every((playerId) => eligibleIds.has(playerId))) return 'never';
      if (blocked.has(key) || flagged.has(key) || link === 'device') return 'never';
      // A whole club may share a network, and its members must still be able to meet.
      return link ? 'last' : 'good';
    };
  }

  private async flaggedPairs(): Promise<Set<string>> {
    const readAt = performance.now();
    if (readAt - this.flagged.readAt > FLAGS_KEPT_ROUNDS * this.resources.timing.pollMs) {
      this.flagged = { keys: new Set((await this.flags.openPairs(this.resources.database)).map(keyOf)), readAt };
    }
    return this.flagged.keys;
  }
}
