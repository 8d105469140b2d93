import type { InboxItemOf } from '@bluffhouse/contracts';
import type { Transaction } from '@bluffhouse/db';
import { sameJson, type EventMetadata } from '@bluffhouse/engine';
import { presentIds, standingsOf, type Tournament, type TournamentEvent } from '@bluffhouse/tournament';
import { publish, type StoredData } from '../feed/publish.js';
import { tell } from '../inbox/tell.js';
import type { StaffLog } from '../staff-log/staff-log.js';

/** An event, with the tournament on either side of it. */
export interface Change {
  readonly id: string;
  readonly event: TournamentEvent;
  readonly metadata: EventMetadata;
  readonly before: Tournament;
  readonly after: Tournament;
}

type Facts = Omit<InboxItemOf<'tournament'>['facts'], 'tournamentId'>;
type Placing = StoredData<'tournament.finished'>['players'][number];
type Telling = (transaction: Transaction) => Promise<void>;

const placingsOf = (tournament: Tournament): Placing[] =>
  standingsOf(tournament).map(({ playerId, rank, points }) => ({ playerId, rank, points }));

const aboutOf = ({ plan, revision }: Tournament): Omit<StoredData<'tournament.finished'>, 'players'> => ({
  tournamentId: plan.tournamentId,
  game: plan.game,
  visibility: plan.settings.visibility,
  revision,
});

function note({ plan }: Tournament, playerIds: readonly string[], facts: Facts, textId = plan.nameId): Telling {
  const { tournamentId } = plan;
  return (transaction) =>
    tell(transaction, playerIds, { kind: 'tournament', key: tournamentId, facts: { tournamentId, ...facts }, textId });
}

/** Only those whose rank differs from that in `earlier` are told. */
function results({ id, metadata, after }: Change, step: 'finished' | 'rescored', earlier: Placing[]): Telling[] {
  const players = placingsOf(after);
  if (sameJson(players, earlier)) return [];
  const item = { type: `tournament.${step}` as const, key: id, at: metadata.at, data: { ...aboutOf(after), players } };
  const moved = players.filter(
    ({ playerId, rank }) => earlier.find((each) => each.playerId === playerId)?.rank !== rank,
  );
  const notes = [...new Set(moved.map(({ rank }) => rank))].map((rank) => {
    const playerIds = moved.flatMap((each) => (each.rank === rank ? [each.playerId] : []));
    return note(after, playerIds, { step, rank, players: players.length });
  });
  return [(transaction) => publish(transaction, [item]), ...notes];
}

function cancellation(change: Change, { data }: TournamentEvent<'TournamentCancelled'>, staffLog: StaffLog): Telling[] {
  const { id, metadata, after } = change;
  const { tournamentId, directorId } = after.plan;
  const { reason, noteId } = data;
  const { actor, at } = metadata;
  const facts = { step: 'cancelled', reason } as const;
  const players = presentIds(after).filter((playerId) => playerId !== directorId);
  const item = { type: 'tournament.cancelled', key: id, at, data: { ...aboutOf(after), reason } } as const;
  const tellings: Telling[] = [(transaction) => publish(transaction, [item]), note(after, players, facts)];
  if (reason !== 'director') tellings.push(note(after, [directorId], facts, noteId ?? undefined));
  if (actor.kind !== 'staff') return tellings;
  const details = { tournamentId, conflicted: after.entrants.some(({ playerId }) => playerId === actor.playerId) };
  const entry = { staffId: actor.playerId, action: 'end-tournament', playerId: directorId, details };
  return [...tellings, (transaction) => staffLog.record({ ...entry, noteId: noteId ?? undefined }, transaction)];
}

function tellingsOf(change: Change, staffLog: StaffLog): Telling[] {
  const { event, before, after } = change;
  switch (event.type) {
    case 'TablesUpdated':
      return before.opened === 0 && !after.ending ? [note(after, presentIds(after), { step: 'started' })] : [];
    case 'PlayerWithdrew': {
      const { playerId, reason } = event.data;
      return reason === 'left' || reason === 'gone' ? [] : [note(after, [playerId], { step: 'withdrawn', reason })];
    }
    case 'TableScored':
      return before.ending?.cancelReason === null ? results(change, 'rescored', placingsOf(before)) : [];
    case 'TournamentFinished':
      return results(change, 'finished', []);
    case 'TournamentCancelled':
      return cancellation(change, event, staffLog);
    default:
      return [];
  }
}

/** Carries an event to the inboxes, the feed and the staff log. It is marked as filed, so a rebuild repeats nothing. */
export async function fileNews(transaction: Transaction, change: Change, staffLog: StaffLog): Promise<void> {
  const tellings = tellingsOf(change, staffLog);
  if (tellings.length === 0) return;
  const data = [{ gameId: change.after.plan.tournamentId, revision: change.after.revision }];
  const { count } = await transaction.filedEvent.createMany({ data, skipDuplicates: true });
  if (count > 0) for (const telling of tellings) await telling(transaction);
}
