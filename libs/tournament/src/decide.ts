import type { TournamentCommand } from '@bluffhouse/contracts';
import type { TextId } from '@bluffhouse/engine';
import { callTime, cancel, cancelAsStaff, pause, resume, start, withdrawPlayer } from './commands/directing.js';
import { enter, leave } from './commands/entry.js';
import { advance, noteTablesUpdated, scoreTables, seeOut } from './commands/rounds.js';
import { Decision, type DecidedTournament, type TournamentContext } from './decision.js';
import type { GameResult } from './events.js';
import type { Tournament } from './tournament.js';

/** What only the server may send. */
type InternalCommand =
  | { readonly type: 'AdvanceTournament' }
  | { readonly type: 'NoteTablesUpdated'; readonly round: number; readonly asOf: number }
  | { readonly type: 'ScoreTables'; readonly results: readonly GameResult[] }
  | { readonly type: 'SeeOut'; readonly playerId: string; readonly isErased: boolean }
  | { readonly type: 'EndTournament'; readonly noteId: TextId };

export type AnyTournamentCommand = TournamentCommand | InternalCommand;

/** A stranger's command is refused without them, so it costs no search. */
export function needsSeatingFacts(tournament: Tournament, { type }: AnyTournamentCommand, senderId?: string): boolean {
  const mayStart = senderId === tournament.plan.directorId && tournament.rounds.length === 0;
  return type === 'AdvanceTournament' || (type === 'StartTournament' && mayStart);
}

function handle(decision: Decision, command: AnyTournamentCommand): void {
  switch (command.type) {
    case 'EnterTournament':
      return enter(decision, command);
    case 'LeaveTournament':
      return leave(decision);
    case 'StartTournament':
      return start(decision);
    case 'PauseTournament':
      return pause(decision);
    case 'ResumeTournament':
      return resume(decision);
    case 'CallTime':
      return callTime(decision, command);
    case 'WithdrawPlayer':
      return withdrawPlayer(decision, command);
    case 'CancelTournament':
      return cancel(decision);
    case 'AdvanceTournament':
      return advance(decision);
    case 'NoteTablesUpdated':
      return noteTablesUpdated(decision, command.round, command.asOf);
    case 'ScoreTables':
      return scoreTables(decision, command.results);
    case 'SeeOut':
      return seeOut(decision, command.playerId, command.isErased);
    case 'EndTournament':
      return cancelAsStaff(decision, command.noteId);
  }
}

/** Decides a well-formed command, or throws a `Refusal`. No events means that there was nothing left to do. */
export function decideTournament(
  tournament: Tournament,
  command: AnyTournamentCommand,
  context: TournamentContext,
): DecidedTournament {
  const decision = new Decision(tournament, context);
  handle(decision, command);
  return decision.conclude(command.type);
}
