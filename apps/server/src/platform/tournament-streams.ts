import type { StreamEvent } from '@bluffhouse/event-store';

const TOURNAMENT_PREFIX = 'tournament-';

export const tournamentStreamOf = (tournamentId: string): string => TOURNAMENT_PREFIX + tournamentId;

export const tournamentIdOf = ({ stream }: Pick<StreamEvent, 'stream'>): string | null =>
  stream.startsWith(TOURNAMENT_PREFIX) ? stream.slice(TOURNAMENT_PREFIX.length) : null;
