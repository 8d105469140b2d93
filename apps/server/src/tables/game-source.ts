import type { Lookups, RecordedEvent } from '@bluffhouse/engine';
import { renderLoading, type Entry, type Reading } from '../texts/lookups.js';

/** How a job on another thread reads games and their texts. */
export type GameSource = {
  /** As JSON, which costs the main thread less than a copy of the objects. */
  readonly events: (gameId: string, after: number, limit: number) => Promise<string>;
  readonly entries: (playerIds: string[], textIds: string[]) => Promise<[string, Entry][]>;
};

/** So much is parsed or copied at once, before other work has a turn. */
const EVENTS_AT_ONCE = 500;
const EVENTS_AT_ONCE_FOR_JOB = 200;
const TEXTS_AT_ONCE = 100;

/** Only a short page ends the reading, so it never ends inside an append. */
export async function readInPages(
  readPage: (after: number, limit: number) => Promise<RecordedEvent[]>,
  after: number,
  limit = EVENTS_AT_ONCE,
): Promise<RecordedEvent[]> {
  const all: RecordedEvent[] = [];
  for (;;) {
    const page = await readPage(after + all.length, limit);
    all.push(...page);
    if (page.length < limit) return all;
  }
}

export const readGame = ({ events }: GameSource, gameId: string): Promise<RecordedEvent[]> =>
  readInPages(
    async (...page) => JSON.parse(await events(gameId, ...page)) as RecordedEvent[],
    -1,
    EVENTS_AT_ONCE_FOR_JOB,
  );

/** A job's counterpart of `Texts.join`. It keeps what it has fetched, for the next join of the same job. */
export function joinerOf({
  entries,
}: GameSource): <T>(reading: Reading, render: (lookups: Lookups) => T) => Promise<T> {
  const known = new Map<string, Entry>();
  const load = async (playerIds: string[], textIds: string[]): Promise<void> => {
    while (playerIds.length + textIds.length > 0) {
      const fetched = await entries(playerIds.splice(0, TEXTS_AT_ONCE), textIds.splice(0, TEXTS_AT_ONCE));
      for (const [id, entry] of fetched) known.set(id, entry);
    }
  };
  return (reading, render) =>
    renderLoading(
      (id) => known.get(id),
      load,
      (lookupsFor) => render(lookupsFor(reading)),
    );
}
