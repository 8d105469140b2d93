import type { Draw, EarlierPlay, TextLine } from '@bluffhouse/engine';
import { idOf, readTopic, type Deck, type DeckId, type Topic } from './deck.js';

/** The cards that a table has seen in earlier games, by deck, the longest ago first. */
export type PlayedTopics = readonly { readonly deck: DeckId; readonly cards: readonly number[] }[];

export interface Carry {
  readonly played: PlayedTopics;
}

export interface Pile {
  readonly deck: Deck;
  readonly playedBefore: PlayedTopics;
  /** The cards drawn in this game, those swapped away too. */
  readonly drawn: readonly number[];
}

/** Seen in earlier games but not in this one, the longest ago first. */
export function staleCards({ deck, playedBefore, drawn }: Pile): number[] {
  const inThisGame = new Set(drawn);
  const before = playedBefore.find((each) => each.deck === idOf(deck))?.cards;
  return (before ?? ('text' in deck ? deck.played : undefined) ?? []).filter((card) => !inThisGame.has(card));
}

/** The cards that the table has never seen or, once those run out, the older half of the others. */
function drawable(pile: Pile): number[] {
  const stale = staleCards(pile);
  const seen = new Set([...stale, ...pile.drawn]);
  const fresh = Array.from({ length: pile.deck.size }, (_, card) => card).filter((card) => !seen.has(card));
  return fresh.length > 0 ? fresh : stale.slice(0, Math.ceil(stale.length / 2));
}

export function drawTopics(pile: Pile, round: number, count: number, draw: Draw): Topic[] {
  const drawn = [...pile.drawn];
  return Array.from({ length: count }, () => {
    const cards = drawable({ ...pile, drawn });
    const card = cards[draw({ purpose: 'topic', round, seat: 0, index: drawn.length }, cards.length)];
    if (card === undefined) throw new Error('A draw fell outside the deck.');
    drawn.push(card);
    return { deck: idOf(pile.deck), card };
  });
}

/** Remembers this deck and the one before it, which bounds what a long evening carries. */
export function carryOver(pile: Pile): Carry {
  const deck = idOf(pile.deck);
  const other = pile.playedBefore.filter((each) => each.deck !== deck).slice(-1);
  return { played: [...other, { deck, cards: [...staleCards(pile), ...pile.drawn] }] };
}

export const hostCardsIn = ({ played }: Carry): TextLine[] =>
  played.flatMap(({ deck, cards }) => (typeof deck === 'string' ? cards.map((line) => ({ id: deck, line })) : []));

/** The words of the topics that were played from hosts' decks, so that a new version of one can tell them from new ones. */
export const playedTopics = ({ carry, readText }: EarlierPlay<Carry>): string[] =>
  hostCardsIn(carry).map(({ id, line }) => readTopic({ deck: id, card: line }, readText));
