import { findGame } from '@bluffhouse/catalog';
import { notFound } from '@bluffhouse/contracts';
import { historyOf, type Eyes, type History, type RecordedEvent } from '@bluffhouse/engine';
import { gameNotFound } from '../tables/game-not-found.js';

export function requireHistory(events: readonly RecordedEvent[], staffId?: string): History {
  const history = historyOf(events, findGame, staffId);
  if (!history) throw gameNotFound();
  return history;
}

export function eyesOf({ moments }: History, seat: number | undefined): Eyes {
  if (seat === undefined) return 'all';
  if (moments.some(({ table }) => seat < table.seats.length)) return { seat };
  throw notFound('no-such-seat', `This table has never had a seat ${seat}.`);
}
