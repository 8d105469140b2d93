import type { LinkKind, ThrownSign } from '@bluffhouse/contracts';
import { sum, type Conduct } from '@bluffhouse/engine';

export interface RunSeat extends Conduct {
  readonly playerId: string;
  readonly rank: number;
  readonly young: boolean;
}

/** A rated game as it finished. No later ruling changes it. */
export interface RunGame {
  readonly gameId: string;
  readonly startedAt: string;
  readonly endedAt: string;
  readonly seats: readonly RunSeat[];
}

/** The player whose games are weighed, and those who are linked to them now. */
export interface Suspect {
  readonly playerId: string;
  readonly links: ReadonlyMap<string, LinkKind>;
}

/** What beating an opponent adds to the score. Only their strongest sign counts. */
const SIGN_POINTS: Record<ThrownSign, number> = {
  'walked-out': 400,
  'long-shots': 400,
  device: 300,
  young: 300,
  network: 200,
};
const MOST_POINTS = Math.max(...Object.values(SIGN_POINTS));
const PLAIN_WIN_POINTS = -400;
/** Friends take turns to lose, and someone who is given their games does not. */
const LOSS_POINTS = -2000;
export const FLAG_SCORE = 6000;

export function signsOf({ playerId, young, walkedOutIn, longShot }: RunSeat, { links }: Suspect): ThrownSign[] {
  const signs = [walkedOutIn !== null && 'walked-out', longShot && 'long-shots', links.get(playerId), young && 'young'];
  return signs.filter((sign): sign is ThrownSign => typeof sign === 'string');
}

export const rankIn = ({ seats }: RunGame, playerId: string): number =>
  seats.find((seat) => seat.playerId === playerId)?.rank ?? 0;

export const beatenIn = (game: RunGame, playerId: string): RunSeat[] =>
  game.seats.filter(({ rank }) => rank > rankIn(game, playerId));

/** The mean over the opponents, so that a large table counts as one game. */
function scoreWith(game: RunGame, playerId: string, pointsFor: (beaten: RunSeat) => number): number {
  const above = game.seats.filter(({ rank }) => rank < rankIn(game, playerId));
  const points = sum(beatenIn(game, playerId).map(pointsFor)) + LOSS_POINTS * above.length;
  return Math.floor(points / (game.seats.length - 1));
}

export const scoreOf = (game: RunGame, suspect: Suspect): number =>
  scoreWith(game, suspect.playerId, (beaten) =>
    Math.max(PLAIN_WIN_POINTS, ...signsOf(beaten, suspect).map((sign) => SIGN_POINTS[sign])),
  );

/** The most that a game can score, whoever turns out to be linked to whom. */
export const highestScoreOf = (game: RunGame, playerId: string): number => scoreWith(game, playerId, () => MOST_POINTS);

export interface Suspicion {
  /** The end of the game at which a score first reached the threshold. */
  readonly flaggedAt: Date;
  readonly peak: number;
  /** Each stretch that reached it, from where its score left 0 to the last time that it stood that high. */
  readonly games: readonly RunGame[];
}

/** Adds up each run's scores, starting afresh whenever they fall to 0. Null if none reaches the threshold. */
export function suspicionOf(runs: readonly (readonly RunGame[])[], suspect: Suspect): Suspicion | null {
  const games: RunGame[] = [];
  let flaggedAt: Date | undefined;
  let peak = 0;
  for (const run of runs) {
    let score = 0;
    let pending: RunGame[] = [];
    for (const game of run) {
      score = Math.max(0, score + scoreOf(game, suspect));
      pending = score > 0 ? [...pending, game] : [];
      if (score < FLAG_SCORE) continue;
      games.push(...pending.splice(0));
      flaggedAt ??= new Date(game.endedAt);
      peak = Math.max(peak, score);
    }
  }
  return flaggedAt ? { flaggedAt, peak, games } : null;
}
