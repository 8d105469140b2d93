import { findGame } from '@bluffhouse/catalog';
import { againstRules, forbidden, type Timeline } from '@bluffhouse/contracts';
import type { ChatLine, TableIncident } from '@bluffhouse/db';
import {
  mayLookBack,
  peopleOf,
  replay,
  seatNames,
  stepsOf,
  type Eyes,
  type History,
  type Reader,
} from '@bluffhouse/engine';
import { joinerOf, readGame, type GameSource } from '../tables/game-source.js';
import { defineJob, jsonBytes } from '../workers/job.js';
import { eyesOf, requireHistory } from './histories.js';
import { notesOf } from './notes.js';
import { waitOf } from './wait.js';

export interface TimelineRequest {
  readonly role: 'staff' | 'player';
  readonly playerId: string;
  readonly gameId: string;
  readonly as: number | undefined;
}

export interface OutsideStream {
  /** The oldest first. */
  readonly chat: ChatLine[];
  readonly incidents: TableIncident[];
}

/** `open` is called once the reader is known to be allowed. */
type Main = GameSource & { readonly open: (as: number | null) => Promise<OutsideStream> };

interface Viewing extends Pick<Timeline, 'as' | 'anyViewpoint'> {
  readonly eyes: Eyes;
  readonly reader: Reader;
}

function viewingOf(history: History, { role, playerId, as }: TimelineRequest): Viewing {
  const { table } = history.last;
  const reader = role === 'staff' ? role : { playerId };
  if (role === 'player') {
    if (!mayLookBack(table, playerId)) {
      throw forbidden('not-seated', 'Only its players can replay a game.');
    }
    if (history.live) throw againstRules('not-ended', 'A game can be replayed once it is over.');
  }
  if (role === 'staff' || table.game.replay.secretsEndWithGame) {
    return { reader, eyes: eyesOf(history, as), as: as ?? null, anyViewpoint: true };
  }
  const seatIn = ({ seats }: typeof table): number => seats.findIndex((seat) => seat.playerId === playerId);
  const own = seatIn(history.moments.findLast((moment) => seatIn(moment.table) >= 0)?.table ?? table);
  if (as !== undefined && as !== own) throw forbidden('not-your-seat', 'You can replay this game only as you saw it.');
  // A director who had no seat sees what a spectator did.
  return { reader, eyes: { playerId }, as: own < 0 ? null : own, anyViewpoint: false };
}

export const job = defineJob(import.meta.url, async (request: TimelineRequest, main: Main) => {
  const { role, playerId, gameId } = request;
  const events = await readGame(main, gameId);
  const history = requireHistory(events, role === 'staff' ? playerId : undefined);
  const { eyes, reader, as, anyViewpoint } = viewingOf(history, request);
  const { chat, incidents } = await main.open(as);

  const { live, status, last } = history;
  const { code, game, seats, settings } = last.table;
  const now = live ? replay(events, findGame) : null;
  const join = joinerOf(main);
  // A join renders again after each fetch, so the names and the chat are fetched by a cheap one first.
  await join({ wordFilter: false }, ({ nameOf, readText }) => [
    peopleOf(last.table).map(nameOf),
    chat.map(({ textId }) => textId && readText(textId)),
  ]);
  const reading = { ...settings, asTyped: reader === 'staff' && eyes === 'all', readerId: playerId };
  const timeline = await join<Timeline>(reading, (lookups) => ({
    id: gameId,
    game: game.id,
    code,
    status,
    live,
    wait: now && waitOf(now, lookups.nameOf),
    names: seatNames(seats, lookups.nameOf),
    as,
    anyViewpoint,
    steps: stepsOf(history, eyes, reader, lookups),
    notes: notesOf(history, incidents, chat, lookups),
  }));
  return jsonBytes(timeline);
});
