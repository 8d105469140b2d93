import type { GameView } from '@bluffhouse/client';
import type { Presence, SeatView, TournamentView } from '@bluffhouse/contracts';
import type { GameScreens, Send } from '../games/registry';
import type { Chat } from './chat/use-chat';

/** What each part of the table page is handed. */
export interface Table {
  readonly view: GameView;
  readonly screens: GameScreens;
  readonly presence: Presence | null;
  readonly send: Send;
  readonly chat: Chat;
  /** From the view or from the link. Null for someone who only watches a private table. */
  readonly code: string | null;
  /** The one that seated this table, once it has loaded. */
  readonly tournament: TournamentView | null;
  /** Whether this page showed the game before it ended. */
  readonly wasLive: boolean;
}

export const ownSeat = ({ seats, you }: GameView): SeatView | undefined => (you === null ? undefined : seats[you]);

export const hostSeat = ({ seats, host }: GameView): SeatView | undefined => (host === null ? undefined : seats[host]);

export const isFromQueue = ({ arrangement }: GameView): boolean => arrangement?.tournamentId === null;

export const isPresent = (view: GameView): boolean => ownSeat(view)?.away === null;

export const isAwaited = (view: GameView): boolean =>
  view.you !== null && isPresent(view) && view.waitingFor.includes(view.you);

export const isHost = (view: GameView): boolean => isPresent(view) && view.you === view.host;
