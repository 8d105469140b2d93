import { isoTime } from '@bluffhouse/engine';
import type { Decision, SeatingFacts } from '../decision.js';
import type { GameResult } from '../events.js';
import { dueStep } from '../schedule.js';
import { seatNextRound } from '../seating.js';
import { entrantOf, presentIds, roundCount, tablesInPlay } from '../tournament.js';

function factsOf({ context }: Decision): SeatingFacts {
  if (!context.seating) throw new Error('This command needs facts about the entrants.');
  return context.seating;
}

export function withdrawThoseGone(decision: Decision): void {
  const { gone } = factsOf(decision);
  for (const playerId of presentIds(decision.tournament)) {
    if (gone.includes(playerId)) decision.add({ type: 'PlayerWithdrew', data: { playerId, reason: 'gone' } });
  }
}

/** With nobody left to play against, the standings are final. */
export function seatRound(decision: Decision): void {
  const facts = factsOf(decision);
  const round = decision.tournament.rounds.length + 1;
  const tables = seatNextRound(decision.tournament, facts).map((playerIds, index) => ({
    gameId: facts.gameIdOf(round, index + 1),
    playerIds,
  }));
  if (tables.length === 0) decision.add({ type: 'TournamentFinished', data: {} });
  else
    decision.add({
      type: 'RoundSeated',
      data: { round, tables, ...(facts.optionsLeft && { options: facts.optionsLeft }) },
    });
}

export function beginBreak(decision: Decision): void {
  const endsAt = isoTime(decision.context.now + decision.tournament.plan.breakSeconds * 1000);
  decision.add({ type: 'BreakBegan', data: { endsAt } });
}

/** Players get a whole break in which to come back. */
export function endPause(decision: Decision): void {
  if (!decision.tournament.pausedAt) return;
  decision.add({ type: 'TournamentResumed', data: {} });
  if (decision.tournament.breakEndsAt) beginBreak(decision);
}

function lapse(decision: Decision): void {
  decision.add({ type: 'TournamentCancelled', data: { reason: 'never-started', noteId: null } });
}

/** For someone who has been banned or erased. Nobody should wait for what only they, as the director, could do. */
export function seeOut(decision: Decision, playerId: string, isErased: boolean): void {
  const { tournament } = decision;
  if (tournament.ending) return;
  if (entrantOf(tournament, playerId)?.withdrawn === null) {
    decision.add({ type: 'PlayerWithdrew', data: { playerId, reason: 'gone' } });
  }
  if (playerId !== tournament.plan.directorId) return;
  endPause(decision);
  if (isErased && tournament.rounds.length === 0 && !tournament.plan.startsAt) lapse(decision);
}

/** Takes whichever of its own steps is due, so of two nodes that send it, one does nothing. */
export function advance(decision: Decision): void {
  const due = (): ReturnType<typeof dueStep> => dueStep(decision.tournament, decision.context.now);
  if (due() === 'seat') withdrawThoseGone(decision);
  const step = due();
  if (step === 'seat') seatRound(decision);
  else if (step === 'resume') endPause(decision);
  else if (step === 'lapse') lapse(decision);
}

export function noteTablesUpdated(decision: Decision, round: number, asOf: number): void {
  const { opened, seatChanges } = decision.tournament;
  if (round <= opened && !seatChanges.some(({ revision }) => revision <= asOf)) return;
  decision.add({ type: 'TablesUpdated', data: { round: Math.max(round, opened), asOf } });
}

function scoreTable(decision: Decision, result: GameResult): void {
  const table = decision.tournament.rounds.flat().find(({ gameId }) => gameId === result.gameId);
  if (!table || result.asOf <= (table.result?.asOf ?? -1)) return;
  decision.add({ type: 'TableScored', data: result });
  // A ruling changes points, and nothing else.
  if (table.result || decision.tournament.ending) return;
  for (const playerId of result.noShows) {
    if (entrantOf(decision.tournament, playerId)?.withdrawn !== null) continue;
    decision.add({ type: 'PlayerWithdrew', data: { playerId, reason: 'no-show' } });
  }
  const { rounds, plan } = decision.tournament;
  if (tablesInPlay(decision.tournament).length > 0) return;
  if (rounds.length < roundCount(plan)) beginBreak(decision);
  else decision.add({ type: 'TournamentFinished', data: {} });
}

export function scoreTables(decision: Decision, results: readonly GameResult[]): void {
  for (const result of results) scoreTable(decision, result);
}
