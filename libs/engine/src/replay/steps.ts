import type { ReplayStep, Timing, View } from '@bluffhouse/contracts';
import { runningDeadline } from '../clock.js';
import { isTableEvent, type RecordedEvent } from '../events.js';
import type { GameEvent } from '../game.js';
import { seatOf, waitingFor, type Table } from '../table.js';
import { viewEvent, type Lookups } from '../view.js';
import { viewThrough, type Eyes, type History, type Moment } from './history.js';
import { sameJson } from './same.js';
import { describeEvent, nameAmong } from './sentences.js';

/** Staff get events as they are stored; a player gets them as they were sent. */
export type Reader = 'staff' | { readonly playerId: string };

type Fields = Record<string, unknown>;

function changed(before: Fields | undefined, after: Fields): Fields {
  const changes: Fields = {};
  for (const field in after) if (!sameJson(before?.[field], after[field])) changes[field] = after[field];
  return changes;
}

/** What a list has gained at its end, or null if it changed in any other way. */
function gained(before: unknown, after: unknown): unknown[] | null {
  if (!Array.isArray(before) || !Array.isArray(after) || before.length === 0) return null;
  return before.every((item, at) => sameJson(item, after[at])) ? after.slice(before.length) : null;
}

type Changes = Pick<ReplayStep, 'changes' | 'stateChanges' | 'stateAppends'>;

/** Lists such as a round's bids grow with each step, and sending them whole would square the size of a replay. */
function changesOf(before: View | undefined, { state, ...rest }: View): Changes {
  const changes = changed(before, rest);
  if (!state) return { changes, stateChanges: null, stateAppends: {} };
  const old = (before?.state ?? undefined) as Fields | undefined;
  const stateChanges: Fields = {};
  const stateAppends: Changes['stateAppends'] = {};
  for (const [field, value] of Object.entries(changed(old, state as Fields))) {
    const items = gained(old?.[field], value);
    if (items) stateAppends[field] = items;
    else stateChanges[field] = value;
  }
  return { changes, stateChanges, stateAppends };
}

function sameCommand({ metadata: a }: RecordedEvent, { metadata: b }: RecordedEvent): boolean {
  return a.commandId === b.commandId && sameJson(a.actor, b.actor);
}

function timingOf(event: RecordedEvent, before: Table): Timing | null {
  const { askedAt } = before;
  const { actor } = event.metadata;
  const seat = actor.kind === 'bot' ? actor.seat : actor.kind === 'player' ? seatOf(before, actor.playerId) : null;
  const awaited = seat !== null && waitingFor(before).includes(seat);
  const timed = event.type === 'ClockExpired' || (awaited && !isTableEvent(event));
  return timed && askedAt ? { askedAt, deadline: runningDeadline(before) } : null;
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
