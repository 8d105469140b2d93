import { findGame } from '@bluffhouse/catalog';
import { replay, viewEvent, viewTable } from '@bluffhouse/engine';
import type { Evidence } from './evidence.js';
import { allDelivered, DELIVERY_SPOILERS, FEED_SPOILERS, feedIsLog } from './feed-checks.js';
import { fingerprint } from './fingerprint.js';
import type { SentCommand } from './ledger.js';
import { type Spoiler, beforeFinish, inFirstGame, withCommandStored, withOtherTime, withOutage } from './spoilers.js';
import { standingsAreGames, TOURNAMENT_SPOILERS } from './tournament-checks.js';

/** Under Prisma's 15 s, and above the 5 s that the store gives one call. */
export const FIRST_REFUSAL_MS = 8000;
export const KNOWN_REFUSAL_MS = 500;

interface Check {
  readonly name: string;
  /** Yields what is wrong with a run's evidence. */
  readonly find: (evidence: Evidence) => IterableIterator<string>;
  /** Each damages that evidence in a way that `find` must catch. */
  readonly spoilers: readonly Spoiler[];
  readonly needsOutage?: boolean;
  readonly isTimed?: boolean;
}

export interface Verdict {
  readonly name: string;
  readonly passed: boolean;
  readonly canFail: boolean;
  readonly failures: readonly string[];
}

/** A command's events share a time, and no command here adds two events of the type that it begins with. */
function timesStored(log: Evidence['log'], { gameId, id }: SentCommand): number {
  const events = log.get(gameId)?.filter(({ metadata }) => metadata.commandId === id) ?? [];
  const times = new Set(events.map(({ metadata }) => metadata.at));
  return Math.max(times.size, events.filter(({ type }) => type === events[0]?.type).length);
}

function* storedOnce({ commands, log }: Evidence): Generator<string> {
  for (const command of commands) {
    const times = timesStored(log, command);
    // A move may have brought the player back already, which leaves nothing to store.
    if (command.type === 'ReturnToSeat' && times === 0) continue;
    if (times === Number(command.acknowledged)) continue;
    yield `${command.type} ${command.id} was ${command.acknowledged ? 'taken' : 'refused'}, and stored ${times} times`;
  }
}

/** Works out from the log what each viewer should have been shown, and compares the whole of it. */
function* seenIsStored({ sightings, log, texts }: Evidence): Generator<string> {
  const textOf = (id: string): string => texts.get(id) ?? `(no text is stored as ${id})`;
  const lookups = { nameOf: textOf, readText: textOf };
  for (const { gameId, playerId, revision, view, events } of sightings) {
    const stored = log.get(gameId) ?? [];
    const table = stored.length > revision && replay(stored.slice(0, revision + 1), findGame);
    const isStored =
      table &&
      fingerprint(viewTable(table, playerId, lookups)) === view &&
      events.every(([at, seen]) => stored[at] && fingerprint(viewEvent(table, stored[at], playerId, lookups)) === seen);
    if (isStored) continue;
    yield `What ${playerId} saw of game ${gameId} at revision ${revision} is not what the log holds`;
  }
}

function* allFinished({ games, log }: Evidence): Generator<string> {
  for (const { id, seenToEnd } of games) {
    const events = log.get(id) ?? [];
    if (!events.some(({ type }) => type === 'GameFinished')) yield `Game ${id} stopped at ${events.at(-1)?.type}`;
    else if (!seenToEnd) yield `A player never learned that game ${id} had finished`;
  }
}

function* equalToRebuild({ projected, rebuilt }: Evidence): Generator<string> {
  const [before, after] = [new Set(projected), new Set(rebuilt)];
  if (after.size === 0) yield 'The rebuild made no rows';
  for (const row of projected) if (!after.has(row)) yield `Only before the rebuild: ${row}`;
  for (const row of rebuilt) if (!before.has(row)) yield `Only after the rebuild: ${row}`;
}

function* refusedInOutage({ outages }: Evidence): Generator<string> {
  for (const { first, known, unreadyMs } of outages) {
    if (unreadyMs === null) yield 'A node stayed ready without its storage';
    for (const { status } of [...first, ...known]) if (status !== 503) yield `An outage was answered with ${status}`;
  }
}

function* refusedPromptly({ outages }: Evidence): Generator<string> {
  for (const { first, known } of outages) {
    for (const { ms } of first) if (ms > FIRST_REFUSAL_MS) yield `The first 503 of an outage took ${ms} ms`;
    for (const { ms } of known) if (ms > KNOWN_REFUSAL_MS) yield `A 503 in a known outage took ${ms} ms`;
  }
}

function* recovered({ faults }: Evidence): Generator<string> {
  for (const { kind, recoveryMs } of faults) if (recoveryMs === null) yield `A node never recovered from ${kind}`;
}

const CHECKS: readonly Check[] = [
  {
    name: 'Each acknowledged command is in the log once, and no refused one',
    find: storedOnce,
    spoilers: [withCommandStored(0), withCommandStored(2)],
  },
  {
    name: 'Nobody saw a view or an event that is not in the log',
    find: seenIsStored,
    spoilers: [inFirstGame(beforeFinish), inFirstGame((events) => events.map(withOtherTime))],
  },
  {
    name: 'Every game finished, and its players saw that',
    find: allFinished,
    spoilers: [inFirstGame((events) => events.filter(({ type }) => type !== 'GameFinished'))],
  },
  {
    name: 'Every tournament finished, seated each player once a round, and has the standings that its games give',
    find: standingsAreGames,
    spoilers: TOURNAMENT_SPOILERS,
  },
  {
    name: 'The read models equal a rebuild',
    find: equalToRebuild,
    spoilers: [({ projected }) => ({ projected: projected.slice(1) })],
  },
  {
    name: "The feed gave the log's results and rulings in order, and each case, once",
    find: feedIsLog,
    spoilers: FEED_SPOILERS,
  },
  {
    name: 'The webhook got each item of the feed, signed, and nothing else',
    find: allDelivered,
    spoilers: DELIVERY_SPOILERS,
  },
  {
    name: 'Without storage, commands got 503 and readiness failed',
    find: refusedInOutage,
    needsOutage: true,
    spoilers: [withOutage({ unreadyMs: null }), withOutage({ known: [{ status: 200, ms: 0 }] })],
  },
  {
    name: `The first 503 took under ${FIRST_REFUSAL_MS} ms, and those of a known outage under ${KNOWN_REFUSAL_MS} ms`,
    find: refusedPromptly,
    needsOutage: true,
    isTimed: true,
    spoilers: [
      withOutage({ first: [{ status: 503, ms: 15_000 }] }),
      withOutage({ known: [{ status: 503, ms: 5000 }] }),
    ],
  },
  {
    name: 'Every node recovered from each fault unaided',
    find: recovered,
    spoilers: [({ faults }) => ({ faults: faults.slice(0, 1).map(({ kind }) => ({ kind, recoveryMs: null })) })],
  },
  {
    name: 'No crash, no 500, no push out of order, and no error but an outage',
    find: ({ mishaps }) => mishaps.values(),
    spoilers: [() => ({ mishaps: ['A crashed'] })],
  },
];

/** A check passes only if it finds nothing wrong, and does find something in each spoiled copy of the evidence. */
export function judge(evidence: Evidence, { untimed }: { untimed: boolean }): Verdict[] {
  const applies = ({ isTimed, needsOutage }: Check): boolean =>
    !(isTimed && untimed) && !(needsOutage && !evidence.outages.length);
  return CHECKS.filter(applies).map(({ name, find, spoilers }) => {
    const failures = [...find(evidence)];
    const canFail =
      failures.length > 0 || spoilers.every((spoil) => !find({ ...evidence, ...spoil(evidence) }).next().done);
    return { name, passed: failures.length === 0 && canFail, canFail, failures };
  });
}
