import { againstRules } from '@bluffhouse/contracts';
import type { Decision } from '../decision.js';
import type { Heritage, HeritageRevision } from '../events.js';
import type { Game } from '../game.js';
import { soleHolder } from '../ranks.js';
import { sameJson } from '../replay/same.js';
import { isPresentHuman, type Table } from '../table.js';
import { requireSeated } from './checks.js';
import { earlierPlay, resolverIn } from './lobby.js';

export interface OfferRematch {
  readonly type: 'OfferRematch';
  readonly game: Game;
  readonly options?: object;
  /** The earlier offer that came to nothing, if there was one. */
  readonly replaces: string | null;
}

export interface ReviseHeritage extends HeritageRevision {
  readonly type: 'ReviseHeritage';
}

const setupsAfter = ({ game, options, lobby, previous }: Table): Heritage['setups'] => ({
  ...previous?.setups,
  [game.id]: { options, picks: lobby.picks },
});

/** The first offer stands; whoever asks later is led to that same table. */
export function offerRematch(decision: Decision, { game, options: input, replaces }: OfferRematch): void {
  const { table } = decision;
  const { playerId: hostId } = requireSeated(decision);
  if (table.arrangement?.tournamentId) throw againstRules('in-tournament', 'The tournament seats the next game.');
  if (table.status !== 'finished' && table.status !== 'voided')
    throw againstRules('not-finished', 'A rematch follows a finished game.');
  if ((table.rematch?.gameId ?? null) !== replaces) return;
  const current = setupsAfter(table)[game.id]?.options ?? game.defaultOptions;
  const earlier = earlierPlay(decision, heritageOf(table).carries[game.id]);
  const options = resolverIn(decision.context)(game, current, input, decision.keepText, earlier);
  decision.add({ type: 'RematchOffered', data: { gameId: decision.context.newId(), game: game.id, hostId, options } });
}

export function heritageOf(table: Table): Heritage {
  const { id, game, state, seats, previous, barred, seatRequests } = table;
  if (!state) throw new Error(`Game ${id} never started.`);
  // A voided game hands on what a draw would.
  const ranks = table.ranks ?? seats.map(() => 1);
  const playerIds = seats.map((seat) => seat.playerId);
  const champion = soleHolder(ranks, 1);
  return {
    gameId: id,
    game: game.id,
    championId: champion === null ? null : (playerIds[champion] ?? null),
    carries: { ...previous?.carries, [game.id]: game.carryOver(state, { playerIds, ranks }) },
    barred,
    expected: [...seats.filter(isPresentHuman).map((seat) => seat.playerId), ...seatRequests.waiting],
    setups: setupsAfter(table),
  };
}

export function heritageRevisionOf(finished: Table): HeritageRevision {
  const { championId, carries } = heritageOf(finished);
  return { asOf: finished.revision, championId, carries };
}

/** What brings a rematch's lobby up to date with the game before it, or null if nothing is to be done. */
export function dueHeritageRevision({ status, previous }: Table, finished: Table): ReviseHeritage | null {
  if (status !== 'lobby' || !previous) return null;
  const revision = heritageRevisionOf(finished);
  const isCurrent = revision.championId === previous.championId && sameJson(revision.carries, previous.carries);
  return isCurrent ? null : { type: 'ReviseHeritage', ...revision };
}

/** A game that has started keeps what it began with. */
export function reviseHeritage(decision: Decision, { asOf, championId, carries }: ReviseHeritage): void {
  const { status, previous } = decision.table;
  if (status === 'lobby' && previous) decision.add({ type: 'HeritageRevised', data: { asOf, championId, carries } });
}
