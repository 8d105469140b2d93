import { randomHex } from '@bluffhouse/client';
import type { TournamentCommand } from '@bluffhouse/contracts';
import { api } from '../api/client';
import { useAction } from '../ui/use-action';

/** Each table then waits for this browser, which brings it fresh entropy. */
export const entryWith = (code: string, forfeit?: boolean): TournamentCommand => ({
  type: 'EnterTournament',
  code,
  checkIn: true,
  entropy: randomHex(16),
  forfeit,
});

export interface Commands {
  readonly busy: boolean;
  /** A refusal is shown as a notice. What changes is pushed. */
  readonly send: (command: TournamentCommand) => void;
}

export function useCommands(tournamentId: string): Commands {
  const { busy, run } = useAction();
  return { busy, send: (command) => run(() => api().tournaments.send(tournamentId, command)) };
}
