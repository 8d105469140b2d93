import { findGame } from '@bluffhouse/catalog';
import { resolveOptions } from '@bluffhouse/engine';
import { presentIds, type Pair, type SeatingFacts, type Tournament } from '@bluffhouse/tournament';
import { Injectable } from '@nestjs/common';
import { v5 } from 'uuid';
import { FlagQueue } from '../fair-play/flag-queue.js';
import { inForce } from '../http/auth/in-force.js';
import { linksAmong } from '../links/linked-players.js';
import { Resources } from '../platform/resources.js';
import { newSeed } from '../tables/context.js';

/** Whoever shares a network with more of the field than this is at the venue, and not in someone's home. */
const MOST_IN_A_HOUSEHOLD = 3;
/** A shared device or a flag says more than a shared network, which weighs 1. */
const STRONG = 3;

const weighing = (pair: Pair, weight: number): Pair[] => new Array<Pair>(weight).fill(pair);

/** Gathers what the seating of a round needs to know, and the log does not hold. Who is kept apart is never recorded. */
@Injectable()
export class SeatingFactFinder {
  constructor(
    private readonly resources: Resources,
    private readonly flags: FlagQueue,
  ) {}

  async of(tournament: Tournament): Promise<SeatingFacts> {
    const playerIds = presentIds(tournament);
    const [gone, linked, flagged, optionsLeft] = await Promise.all([
      this.goneAmong(playerIds),
      this.linkedAmong(playerIds),
      this.flaggedAmong(playerIds),
      this.optionsLeft(tournament),
    ]);
    const gameIdOf = (round: number, table: number): string =>
      v5(`round ${round} table ${table}`, tournament.plan.tournamentId);
    return { gone, apart: [...linked, ...flagged], lot: newSeed(), gameIdOf, optionsLeft };
  }

  private async optionsLeft({ plan }: Tournament): Promise<object | undefined> {
    const game = findGame(plan.game);
    const files = Object.entries(game.keptFiles?.(plan.options) ?? {});
    const where = { id: { in: files.map(([, textId]) => textId) }, hidden: false };
    if (files.length === 0 || (await this.resources.database.text.count({ where })) === files.length) return undefined;
    const dropped = Object.fromEntries(files.map(([option]) => [option, null]));
    return resolveOptions(game, plan.options, dropped, () => '');
  }

  private async goneAmong(playerIds: string[]): Promise<string[]> {
    const where = { id: { in: playerIds }, sanctions: { none: inForce('ban') } };
    const here = await this.resources.database.player.findMany({ where, select: { id: true } });
    const hereIds = new Set(here.map(({ id }) => id));
    return playerIds.filter((playerId) => !hereIds.has(playerId));
  }

  private async linkedAmong(playerIds: string[]): Promise<Pair[]> {
    const wanted = playerIds.map((playerId) => ({ playerId }));
    const links = await linksAmong(this.resources.database, wanted);
    return [...links].flatMap(([playerId, others]) => {
      const weights = { device: STRONG, network: others.size <= MOST_IN_A_HOUSEHOLD ? 1 : 0 };
      return [...others].flatMap(([otherId, kind]) =>
        playerId < otherId ? weighing([playerId, otherId], weights[kind]) : [],
      );
    });
  }

  private async flaggedAmong(playerIds: string[]): Promise<Pair[]> {
    const pairs = await this.flags.openPairs(this.resources.database);
    return pairs.flatMap((pair) => (pair.every((id) => playerIds.includes(id)) ? weighing(pair, STRONG) : []));
  }
}
