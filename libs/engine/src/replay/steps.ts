import type { ReplayStep, Timing, View } from '@bluffhouse/contracts';
import { isTableEvent, type RecordedEvent } from '../events.js';
import type { GameEvent } from '../game.js';
import { seatOf, waitingFor, type Table } from '../table.js';
import { viewEvent, type Lookups } from '../view.js';
import { viewThrough, type Eyes, type History, type Moment } from './history.js';
import { sameJson } from './same.js';
import { describeEvent, nameAmong } from './sentences.js';

/** Staff get events as they are stored; a player gets them as they were sent. */
export type Reader = 'staff' | { readonly playerId: string };

function changed(before: object | null | undefined, after: object): Record<string, unknown> {
  const old: Record<string, unknown> = { ...before };
  return Object.fromEntries(Object.entries(after).filter(([field, value]) => !sameJson(old[field], value)));
}

function changesOf(before: View | undefined, { state, ...rest }: View): Pick<ReplayStep, 'changes' | 'stateChanges'> {
  return { changes: changed(before, rest), stateChanges: state ? changed(before?.state ?? null, state) : null };
}

function sameCommand({ metadata: a }: RecordedEvent, { metadata: b }: RecordedEvent): boolean {
  return a.commandId === b.commandId && sameJson(a.actor, b.actor);
}

function timingOf(event: RecordedEvent, before: Table): Timing | null {
  const { askedAt, deadline } = before;
  const { actor } = event.metadata;
  const seat = actor.kind === 'bot' ? actor.seat : actor.kind === 'player' ? seatOf(before, actor.playerId) : null;
  const awaited = seat !== null && waitingFor(before).includes(seat);
  const timed = event.type === 'ClockExpired' || (awaited && !isTableEvent(event));
  return timed && askedAt ? { askedAt, deadline } : null;
}

function actorName({ event, table }: Moment, before: Table, reader: Reader, lookups: Lookups): string | null {
  const { actor } = event.metadata;
  if (actor.kind === 'clock') return null;
  if (actor.kind === 'bot') return nameAmong([table], table.seats[actor.seat]?.playerId ?? '', lookups);
  if (actor.kind === 'player') return nameAmong([table, before], actor.playerId, lookups);
  return reader === 'staff' ? lookups.nameOf(actor.playerId) : null;
}

function eventFor(reader: Reader, { event, table }: Moment, lookups: Lookups): ReplayStep['event'] {
  if (reader === 'staff') return { ...event };
  const { revision, type, at, round, actor, data } = viewEvent(table, event, reader.playerId, lookups);
  return { revision, type, at, round, actor, data };
}

/** One step for each revision, holding only how its view differs from the one before. */
export function stepsOf({ moments }: History, eyes: Eyes, reader: Reader, lookups: Lookups): ReplayStep[] {
  let earlierView: View | undefined;
  return moments.map((moment, revision) => {
    const { event, table, sealed } = moment;
    const previous = moments[revision - 1];
    const before = previous?.table ?? table;
    const follows = previous !== undefined && sameCommand(previous.event, event);
    const played: GameEvent | null = isTableEvent(event) ? null : event;
    const { replay } = table.game;
    const view = viewThrough(table, eyes, lookups);
    const changes = changesOf(earlierView, view);
    earlierView = view;
    return {
      revision,
      type: event.type,
      at: event.metadata.at,
      round: event.metadata.round,
      sentence: describeEvent(event, before, table, lookups),
      by: event.metadata.actor.kind,
      byName: actorName(moment, before, reader, lookups),
      follows,
      reveal: played !== null && replay.isReveal(played),
      timing: follows ? null : timingOf(event, before),
      odds: (played && before.state && replay.odds?.(before.state, played)) ?? null,
      ruledRound: table.rulings.find((ruling) => ruling.revision === revision)?.round ?? null,
      sealed,
      event: eventFor(reader, moment, lookups),
      ...changes,
    };
  });
}
