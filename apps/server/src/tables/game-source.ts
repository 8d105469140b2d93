import type { Lookups, RecordedEvent } from '@bluffhouse/engine';
import { renderWith, type Entry, type Reading } from '../texts/lookups.js';

/** How a job on another thread reads games and their texts. */
export type GameSource = {
  readonly events: (gameId: string, after: number, limit: number) => Promise<RecordedEvent[]>;
  readonly entries: (playerIds: string[], textIds: string[]) => Promise<[string, Entry][]>;
};

/** So much is parsed or copied at once, before other work has a turn. */
const EVENTS_AT_ONCE = 500;
const TEXTS_AT_ONCE = 100;

/** Only a short page ends the reading, so it never ends inside an append. */
export async function readInPages(events: GameSource['events'], gameId: string, after = -1): Promise<RecordedEvent[]> {
  const all: RecordedEvent[] = [];
  for (;;) {
    const page = await events(gameId, after + all.length, EVENTS_AT_ONCE);
    all.push(...page);
    if (page.length < EVENTS_AT_ONCE) return all;
  }
}

/** A job's counterpart of `Texts.join`. It keeps what it has fetched, for the next join of the same job. */
export function joinerOf({
  entries,
}: GameSource): <T>(reading: Reading, render: (lookups: Lookups) => T) => Promise<T> {
  const known = new Map<string, Entry>();
  return async (reading, render) => {
    for (;;) {
      const { result, playerIds, textIds } = renderWith(
        (id) => known.get(id),
        (lookupsFor) => render(lookupsFor(reading)),
      );
      if (playerIds.size + textIds.size === 0) return result;
      for (const [players, texts] = [[...playerIds], [...textIds]]; players.length + texts.length > 0;) {
        const fetched = await entries(players.splice(0, TEXTS_AT_ONCE), texts.splice(0, TEXTS_AT_ONCE));
        for (const [id, entry] of fetched) known.set(id, entry);
      }
    }
  };
}
