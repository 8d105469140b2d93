import { againstRules, clockSecondsSchema, MAX_SEATS, seatSchema, typedText } from '@bluffhouse/contracts';
import type { EarlierPlay, KeepText } from '@bluffhouse/engine';
import { z } from 'zod';
import { MAX_DECK_TOPICS, MAX_ROUNDS, MAX_TOPIC_CHARACTERS, roundsFor, topicsNeeded } from './limits.js';
import { keepDeck, type HostDeck } from './topics/deck.js';
import { playedTopics, type Carry } from './topics/draw.js';

const plainOptionsSchema = z.strictObject({
  scoring: z.enum(['basic', 'advanced']).describe('Advanced scoring adds a bet to each vote.'),
  telling: z.enum(['written', 'aloud']).describe('Aloud, what players write is only a private note.'),
  goofs: z.enum(['refuse', 'score']).describe('What happens to marks that are all true or all false.'),
  supply: z.enum(['endless', 'box']).describe('The box holds 395 points.'),
  rounds: z.int().min(1).max(MAX_ROUNDS).nullable().describe('Null: 4, 3 or 2, by the size of the table.'),
  firstStoryteller: seatSchema.nullable().describe('The seat that tells first in every round. Null: a random one.'),
  turnSeconds: clockSecondsSchema.describe('The time for a vote, or 0 for no clock.'),
  writeSeconds: clockSecondsSchema.describe('The time for writing, or 0 for no clock.'),
});

// The size is checked first, so that a huge list is refused without reading its topics.
const deckSchema = z
  .array(z.string())
  .max(MAX_DECK_TOPICS, `A deck holds at most ${MAX_DECK_TOPICS.toLocaleString('en')} topics`)
  .pipe(z.array(typedText(MAX_TOPIC_CHARACTERS)));

export const optionsInputSchema = plainOptionsSchema
  .extend({
    deck: deckSchema
      .nullable()
      .describe(`The host's own topics, of up to ${MAX_TOPIC_CHARACTERS} characters each. Null: the built-in deck.`),
    roundsForDeck: z
      .boolean()
      .describe('With `deck` and `rounds`: the earlier `rounds` come back when this deck goes.'),
  })
  .partial();

export const optionsViewSchema = plainOptionsSchema.extend({
  deck: z.strictObject({ size: z.int() }).nullable().describe("The host's own deck, or null for the built-in one."),
  roundsBeforeDeck: z.int().nullable().optional().describe('While `rounds` is cut down for the deck: what it was.'),
});

export type OptionsInput = z.infer<typeof optionsInputSchema>;
export type OptionsView = z.infer<typeof optionsViewSchema>;
export type Options = z.infer<typeof plainOptionsSchema> & {
  readonly deck: HostDeck | null;
  /** Only while `rounds` is cut down to suit the deck. */
  readonly roundsBeforeDeck?: number | null;
};

export const DEFAULT_OPTIONS: Options = {
  scoring: 'basic',
  telling: 'written',
  goofs: 'refuse',
  supply: 'endless',
  rounds: null,
  firstStoryteller: null,
  turnSeconds: 60,
  writeSeconds: 300,
  deck: null,
};

/** Why a deck is too small for the rounds, or null if it is not. */
export function shortageOf(deck: HostDeck | null, rounds: number): string | null {
  if (!deck || deck.size >= topicsNeeded(rounds)) return null;
  const needs = `${rounds === 1 ? 'one round needs' : `${rounds} rounds need`} ${topicsNeeded(rounds)}`;
  const advice = rounds === 1 ? 'Add more topics.' : 'Add more topics, or play fewer rounds.';
  const has = `${deck.size} different ${deck.size === 1 ? 'topic' : 'topics'}`;
  return `The deck is too small: it has ${has}, and ${needs}. ${advice}`;
}

export function requireEnoughTopics(deck: HostDeck | null, rounds: number): void {
  const shortage = shortageOf(deck, rounds);
  if (shortage) throw againstRules('deck-too-small', shortage);
}

/** Rounds that were cut for a deck last until the deck goes, or the host chooses others. */
function withRoundsRestored(current: Options, { deck, rounds, roundsForDeck }: OptionsInput): Options {
  if (deck === undefined && rounds === undefined) return current;
  const { roundsBeforeDeck = current.rounds, ...rest } = current;
  return { ...rest, rounds: roundsBeforeDeck, ...(deck && roundsForDeck && { roundsBeforeDeck }) };
}

export function applyOptions(
  before: Options,
  input: OptionsInput,
  keepText: KeepText,
  earlier?: EarlierPlay<Carry>,
): Options {
  const current = withRoundsRestored(before, input);
  const { deck, ...plain } = { ...input, roundsForDeck: undefined };
  const given = Object.fromEntries(Object.entries(plain).filter(([, value]) => value !== undefined));
  const kept = deck && keepDeck(deck, keepText, earlier ? playedTopics(earlier) : []);
  const options = { ...current, ...given, deck: kept === undefined ? current.deck : kept };
  // A full table plays the fewest rounds. The start checks again, once the table's size is known.
  requireEnoughTopics(options.deck, roundsFor(MAX_SEATS, options.rounds));
  return options;
}

export const untimedOptions = ({ turnSeconds, writeSeconds, telling }: Options): string[] => [
  ...(turnSeconds === 0 ? ['turnSeconds'] : []),
  ...(writeSeconds === 0 ? ['writeSeconds'] : []),
  ...(telling === 'aloud' ? ['telling'] : []),
];

export function viewOptions(options: Options): OptionsView {
  const { scoring, telling, goofs, supply, rounds, firstStoryteller, turnSeconds, writeSeconds } = options;
  const { roundsBeforeDeck } = options;
  const cut = roundsBeforeDeck === undefined ? {} : { roundsBeforeDeck };
  const deck = options.deck && { size: options.deck.size };
  return { scoring, telling, goofs, supply, rounds, firstStoryteller, turnSeconds, writeSeconds, deck, ...cut };
}
