import { findGame } from '@bluffhouse/catalog';
import { notFound } from '@bluffhouse/contracts';
import { historyOf, type Eyes, type History } from '@bluffhouse/engine';
import { Injectable } from '@nestjs/common';
import { GameLog } from '../tables/game-log.js';
import { gameNotFound } from '../tables/tables.js';

/** Reads from the store, never from a cache, so a replay shows what is really recorded. */
@Injectable()
export class Histories {
  constructor(private readonly log: GameLog) {}

  async of(gameId: string, staffId?: string): Promise<History> {
    const history = historyOf(await this.log.read(gameId, -1), findGame, staffId);
    if (!history) throw gameNotFound();
    return history;
  }
}

export function eyesOf({ moments }: History, seat: number | undefined): Eyes {
  if (seat === undefined) return 'all';
  if (moments.some(({ table }) => seat < table.seats.length)) return { seat };
  throw notFound('no-such-seat', `This table has never had a seat ${seat}.`);
}
