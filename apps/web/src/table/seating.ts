import { ProblemError, type GameView } from '@bluffhouse/client';
import { api } from '../api/client';
import { freshEntropy } from '../fairness/receipts';
import type { GameScreens } from '../games/registry';

/** By code where there is one: that link seats a friend, and follows the table through its rematches. */
export const tablePath = ({ id, code }: { id: string; code: string | null }): string =>
  code ? `/table/?code=${encodeURIComponent(code)}` : `/table/?id=${encodeURIComponent(id)}`;

export const takeSeat = (view: GameView, code: string): Promise<GameView> =>
  api().games.send(view.id, { type: 'JoinGame', code, entropy: freshEntropy(view) });

const ONLY_WATCHING_LEFT = ['table-full', 'already-started', 'game-over'];

/** Sits down if there is a seat to be had. Otherwise the table is still there to watch. */
export async function sitOrWatch(view: GameView, code: string | null): Promise<GameView> {
  if (view.you !== null || view.status !== 'lobby' || !code) return view;
  try {
    return await takeSeat(view, code);
  } catch (error) {
    if (error instanceof ProblemError && ONLY_WATCHING_LEFT.includes(error.code)) return view;
    throw error;
  }
}

export async function enterByCode(code: string): Promise<GameView> {
  const { games } = api();
  return sitOrWatch(await games.get(await games.idOfCode(code)), code);
}

export async function startWithBots(view: GameView, { botGame }: GameScreens): Promise<void> {
  const { games } = api();
  for (const level of botGame.bots) await games.send(view.id, { type: 'AddBot', level });
  await games.send(view.id, { type: 'StartGame', entropy: freshEntropy(view) });
}

export async function openBotGame(screens: GameScreens): Promise<GameView> {
  const view = await api().games.create(screens.id, screens.botGame.options);
  await startWithBots(view, screens);
  return view;
}
