// Damage done on purpose to a copy of a run's evidence, to show that each check can fail.
import type { RecordedEvent } from '@bluffhouse/engine';
import type { Evidence } from './evidence.js';
import type { Outage } from './probe.js';

/** Gives the parts of the evidence to replace. */
export type Spoiler = (evidence: Evidence) => Partial<Evidence>;

type Change = (events: readonly RecordedEvent[]) => RecordedEvent[];

const withEvents = ({ log }: Evidence, gameId: string, change: Change): Partial<Evidence> => ({
  log: new Map(log).set(gameId, change(log.get(gameId) ?? [])),
});

export const withCommandStored =
  (times: number): Spoiler =>
  (evidence) => {
    const start = evidence.commands.find(({ type }) => type === 'StartGame');
    if (!start) throw new Error('No game was started.');
    const copies = (event: RecordedEvent): RecordedEvent[] =>
      Array<RecordedEvent>(event.metadata.commandId === start.id ? times : 1).fill(event);
    return withEvents(evidence, start.gameId, (events) => events.flatMap(copies));
  };

export const inFirstGame =
  (change: Change): Spoiler =>
  (evidence) => {
    const [first] = evidence.games;
    if (!first) throw new Error('No game was played.');
    return withEvents(evidence, first.id, change);
  };

/** Not just less its last event, which may be a ruling that no player stayed to see. */
export const beforeFinish: Change = (events) =>
  events.slice(
    0,
    events.findIndex(({ type }) => type === 'GameFinished'),
  );

export const withOtherTime = (event: RecordedEvent): RecordedEvent => ({
  ...event,
  metadata: { ...event.metadata, at: new Date(0).toISOString() },
});

export const withOutage =
  (change: Partial<Outage>): Spoiler =>
  () => ({ outages: [{ first: [], known: [], unreadyMs: 0, ...change }] });
