import type { LobbyWarning } from '@bluffhouse/contracts';
import type { Inheritance } from '@bluffhouse/engine';
import { roundsFor, topicsNeeded } from '../limits.js';
import { shortageOf, type Options } from '../options.js';
import { BUILT_IN_DECK } from './deck.js';
import { staleCards, type Carry } from './draw.js';

/** Whether the deck will do for a game of those now seated, without repeating a topic of the table's earlier games. */
export function deckWarnings(options: Options, { playerIds, carried }: Inheritance<Carry>): LobbyWarning[] {
  const rounds = roundsFor(playerIds.length, options.rounds);
  const shortage = shortageOf(options.deck, rounds);
  if (shortage) return [{ code: 'deck-too-small', detail: shortage }];
  const deck = options.deck ?? BUILT_IN_DECK;
  const fresh = deck.size - staleCards({ deck, playedBefore: carried?.carry.played ?? [], drawn: [] }).length;
  if (fresh >= topicsNeeded(rounds)) return [];
  const state =
    fresh === 0
      ? 'This table has played every topic of the deck, so they will repeat.'
      : `The deck has ${fresh} new ${fresh === 1 ? 'topic' : 'topics'} left, and this game needs ${topicsNeeded(rounds)}, so some will repeat.`;
  const advice = options.deck ? 'Topics that the host adds come first.' : 'The host can bring a deck of their own.';
  return [{ code: 'deck-running-out', detail: `${state} ${advice}` }];
}
