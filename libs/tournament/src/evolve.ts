import { upcast, type GameEvent, type RecordedEvent } from '@bluffhouse/engine';
import { TOURNAMENT_UPCASTERS, type Plan, type TournamentEvent } from './events.js';
import { entrantOf, tablesInPlay, type SeatChange, type Tournament } from './tournament.js';

export const openTournament = (plan: Plan, at: string): Tournament => ({
  plan,
  revision: 0,
  createdAt: at,
  updatedAt: at,
  entrants: [],
  entries: [],
  barred: [],
  directorForfeited: false,
  rounds: [],
  opened: 0,
  seatChanges: [],
  timeCalledFor: null,
  breakEndsAt: null,
  pausedAt: null,
  pauses: 0,
  ending: null,
});

function withSeatChange(tournament: Tournament, change: Omit<SeatChange, 'revision'>): readonly SeatChange[] {
  const { seatChanges, revision } = tournament;
  if (!tablesInPlay(tournament).some(({ playerIds }) => playerIds.includes(change.playerId))) return seatChanges;
  return [...seatChanges.filter(({ playerId }) => playerId !== change.playerId), { ...change, revision: revision + 1 }];
}

function withEntry(tournament: Tournament, { data }: TournamentEvent<'PlayerEntered'>): Partial<Tournament> {
  const { entrants, entries } = tournament;
  const { playerId } = data;
  const entrant = { ...data, withdrawn: null };
  return {
    entrants: entrantOf(tournament, playerId)
      ? entrants.map((each) => (each.playerId === playerId ? entrant : each))
      : [...entrants, entrant],
    entries: [...entries, playerId],
    seatChanges: withSeatChange(tournament, { playerId, withdrawn: null }),
  };
}

function withWithdrawal(tournament: Tournament, { data }: TournamentEvent<'PlayerWithdrew'>): Partial<Tournament> {
  const { entrants, rounds, barred } = tournament;
  const { playerId, reason } = data;
  const seatsThem = ({ playerIds }: { playerIds: readonly string[] }): boolean => playerIds.includes(playerId);
  return {
    entrants: rounds.some((tables) => tables.some(seatsThem))
      ? entrants.map((each) => (each.playerId === playerId ? { ...each, withdrawn: reason } : each))
      : entrants.filter((each) => each.playerId !== playerId),
    barred: reason === 'barred' ? [...barred, playerId] : barred,
    seatChanges: withSeatChange(tournament, { playerId, withdrawn: reason }),
  };
}

function changeOf(tournament: Tournament, event: TournamentEvent, at: string): Partial<Tournament> {
  const { type, data } = event;
  const { rounds, seatChanges } = tournament;
  switch (type) {
    case 'TournamentCreated':
      throw new Error(`Tournament ${data.tournamentId} is created twice.`);
    case 'PlayerEntered':
      return withEntry(tournament, event);
    case 'PlayerWithdrew':
      return withWithdrawal(tournament, event);
    case 'DirectorForfeited':
      return { directorForfeited: true };
    case 'RoundSeated': {
      const { tables, options = tournament.plan.options } = data;
      return { rounds: [...rounds, tables.map((table) => ({ ...table, options, result: null }))], breakEndsAt: null };
    }
    case 'TablesUpdated':
      return { opened: data.round, seatChanges: seatChanges.filter(({ revision }) => revision > data.asOf) };
    case 'TableScored':
      return {
        rounds: rounds.map((tables) => {
          const index = tables.findIndex(({ gameId }) => gameId === data.gameId);
          const table = tables[index];
          return table ? tables.with(index, { ...table, result: data }) : tables;
        }),
      };
    case 'TimeCalled':
      return { timeCalledFor: data.endsAt };
    case 'BreakBegan':
      return { breakEndsAt: data.endsAt, timeCalledFor: null };
    case 'TournamentPaused':
      return { pausedAt: at, pauses: tournament.pauses + 1 };
    case 'TournamentResumed':
      return { pausedAt: null };
    case 'TournamentFinished':
    case 'TournamentCancelled': {
      const cancelReason = type === 'TournamentCancelled' ? data.reason : null;
      return { ending: { at, cancelReason }, breakEndsAt: null, pausedAt: null, timeCalledFor: null };
    }
  }
}

export const applyEvent = (tournament: Tournament, event: TournamentEvent, at: string): Tournament => ({
  ...tournament,
  ...changeOf(tournament, event, at),
  revision: tournament.revision + 1,
  updatedAt: at,
});

/** A stored event of a tournament's stream, in today's schema. */
export function readEvent(stored: RecordedEvent): TournamentEvent {
  const event: GameEvent = upcast(stored, TOURNAMENT_UPCASTERS);
  if (!Object.hasOwn(TOURNAMENT_UPCASTERS, event.type)) throw new Error(`A tournament has no event ${event.type}.`);
  return event as TournamentEvent;
}

/** Folds one stored event; `tournament` is null before a stream's first. */
export function evolve(tournament: Tournament | null, stored: RecordedEvent): Tournament {
  const expected = tournament ? tournament.revision + 1 : 0;
  if (stored.revision !== expected) throw new Error(`Expected revision ${expected}, but got ${stored.revision}.`);
  const event = readEvent(stored);
  if (tournament) return applyEvent(tournament, event, stored.metadata.at);
  if (event.type !== 'TournamentCreated') throw new Error(`A tournament starts with ${event.type}.`);
  return openTournament(event.data, stored.metadata.at);
}

export const replayTournament = (events: readonly RecordedEvent[], from: Tournament | null = null): Tournament | null =>
  events.reduce(evolve, from);
