import { ProblemError, type GameView } from '@bluffhouse/client';
import { api } from '../api/client';
import { withEntropy } from '../fairness/receipts';
import { screensOf, type GameScreens } from '../games/registry';

/** By code where there is one: that link seats a friend, and follows the table through its rematches. */
export const tablePath = ({ id, code }: { id: string; code: string | null }): string =>
  code ? `/table/?code=${encodeURIComponent(code)}` : `/table/?id=${encodeURIComponent(id)}`;

/** Stays with one game of the evening, so that a reload or Back does not skip ahead to the next. */
export const gamePath = (id: string, code: string | null): string =>
  code ? `${tablePath({ id, code })}&id=${encodeURIComponent(id)}` : tablePath({ id, code });

export const takeSeat = (view: GameView, code: string): Promise<GameView> =>
  withEntropy(view, (entropy) => api().games.send(view.id, { type: 'JoinGame', code, entropy }));

/** Whether a rematch expects this player, and has room for them after all whom it expects before them. */
export function hasRoomFor(playerId: string | undefined, { lobby, seats, game }: GameView): boolean {
  const place = lobby?.expected.findIndex((each) => each.playerId === playerId) ?? -1;
  return place >= 0 && seats.length + place < (screensOf(game)?.maxSeats ?? 0);
}

const ONLY_WATCHING_LEFT = [
  'table-full',
  'already-started',
  'game-over',
  'removed',
  'accounts-only',
  'seat-unavailable',
];

/** Sits down if there is a seat to be had. Otherwise the table is still there to watch. */
export async function sitOrWatch(view: GameView, code: string | null): Promise<GameView> {
  if (view.you !== null || view.status !== 'lobby' || view.arrangement || !code) return view;
  try {
    return await takeSeat(view, code);
  } catch (error) {
    if (error instanceof ProblemError && ONLY_WATCHING_LEFT.includes(error.code)) return view;
    throw error;
  }
}

/** A table, or a tournament. */
export interface Destination {
  readonly id: string;
  readonly code: string | null;
  readonly tournament?: boolean;
}

/**
 * Enters the table's latest game, or the one that is named. Looking the code up is what opens its ended games.
 * A tournament's code only leads to its page.
 */
export async function enterByCode(code: string, gameId: string | null = null): Promise<Destination> {
  const { games, tournaments } = api();
  const { id, tournament } = await tournaments.lookUp(code);
  if (tournament) return { id, code, tournament };
  return { id: (await sitOrWatch(await games.get(gameId ?? id), code)).id, code };
}

export async function startWithBots(view: GameView, { botGame }: GameScreens): Promise<void> {
  const { games } = api();
  for (const level of botGame.bots) await games.send(view.id, { type: 'AddBot', level });
  await withEntropy(view, (entropy) => games.send(view.id, { type: 'StartGame', entropy }));
}

export async function openBotGame(screens: GameScreens): Promise<GameView> {
  const view = await api().games.create(screens.id, screens.botGame.options);
  await startWithBots(view, screens);
  return view;
}
