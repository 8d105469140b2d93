import type { KeepText, ReadText, TextId } from '@bluffhouse/engine';
import { TOPICS_V1 } from './version-1.js';

/** Logs name a topic by version and place, so a released deck never changes: new topics make a new version. */
export const RELEASED_DECKS: Readonly<Record<number, readonly string[]>> = { 1: TOPICS_V1 };

export interface BuiltInDeck {
  readonly version: number;
  readonly size: number;
}

/** One piece of text, with a topic on each line. */
export interface HostDeck {
  readonly text: TextId;
  readonly size: number;
  /** Its cards that the table had already played from an earlier deck, the longest ago first. */
  readonly played?: readonly number[];
}

export type Deck = BuiltInDeck | HostDeck;

export const BUILT_IN_DECK: BuiltInDeck = { version: 1, size: TOPICS_V1.length };

/** A built-in deck's version, or the id of a host's deck. */
export type DeckId = number | TextId;
export const idOf = (deck: Deck): DeckId => ('version' in deck ? deck.version : deck.text);

export interface Topic {
  readonly deck: DeckId;
  /** Its place in the deck, from 0. */
  readonly card: number;
}

let lastRead = { text: '', lines: [''] };

/** One move's views read a deck a hundred times, and splitting a full one takes milliseconds. */
function linesOf(text: string): readonly string[] {
  if (text !== lastRead.text) lastRead = { text, lines: text.split('\n') };
  return lastRead.lines;
}

export function readTopic({ deck, card }: Topic, readText: ReadText): string {
  if (typeof deck === 'string') {
    const lines = linesOf(readText(deck, null, card));
    // A long deck may read as this card alone, and an erased or hidden one reads as one line that says so.
    return lines[card] ?? lines[0] ?? '';
  }
  const topic = RELEASED_DECKS[deck]?.[card];
  if (topic === undefined) throw new Error(`Deck ${deck} has no card ${card}. The log may be from a newer release.`);
  return topic;
}

/** Normalising takes quadratic time over a pile of combining marks, which no language needs. */
export const normalised = (text: string): string => (/\p{M}{16}/u.test(text) ? text : text.normalize('NFC'));

/** Topics that differ only in letter case, kind of quote or closing punctuation are the same topic. */
const samenessKey = (topic: string): string =>
  normalised(topic)
    .toLowerCase()
    .replace(/[‘’“”"]/g, "'")
    .replace(/[.!?。]{1,5}$/, '')
    .trim();

/** Splits items into the first of each topic and the repeats, keeping their order. */
export function partitionRepeats<Item>(
  items: readonly Item[],
  topicOf: (item: Item) => string,
): { firsts: Item[]; repeats: Item[] } {
  const firsts = new Map<string, Item>();
  const repeats: Item[] = [];
  for (const item of items) {
    const key = samenessKey(topicOf(item));
    if (firsts.has(key)) repeats.push(item);
    else firsts.set(key, item);
  }
  return { firsts: [...firsts.values()], repeats };
}

/** `playedTopics` are those that the table has had, the longest ago first. */
export function keepDeck(topics: readonly string[], keepText: KeepText, playedTopics: readonly string[]): HostDeck {
  const { firsts } = partitionRepeats(topics, (topic) => topic);
  const deck = { text: keepText('deck', firsts.join('\n')), size: firsts.length };
  if (playedTopics.length === 0) return deck;
  const cards = new Map(firsts.map((topic, card) => [samenessKey(topic), card]));
  const latestFirst = new Set(playedTopics.toReversed().flatMap((topic) => cards.get(samenessKey(topic)) ?? []));
  return { ...deck, played: [...latestFirst].toReversed() };
}
