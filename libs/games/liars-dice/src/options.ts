import { clockSecondsSchema, typedText } from '@bluffhouse/contracts';
import type { KeepText, ReadText } from '@bluffhouse/engine';
import { z } from 'zod';

export const MAX_ROUND_LIMIT = 100;
export const MAX_STAKE = 100;
export const MAX_PENALTY_CHARACTERS = 120;

export const optionsViewSchema = z.object({
  roundLimit: z.int().min(1).max(MAX_ROUND_LIMIT).nullable().describe('The game also ends after this many rounds.'),
  turnSeconds: clockSecondsSchema.describe('The time for a move: 2 or more, or 0 for no clock.'),
  onTimeout: z
    .enum(['auto-move', 'drop-die'])
    .describe('When a clock runs out: open with one 2 or call bluff for the player, or have them lose the round.'),
  wildOnes: z.boolean().describe('A 1 counts as any face.'),
  straightsWild: z.boolean().describe("Every die of a hand that is one run of faces counts as the bid's face."),
  doubles: z.boolean().describe("A pair of the bid's face in one hand counts as two or as four."),
  snyd: z.boolean().describe('All but the loser give up a die, and the last one holding dice loses the game.'),
  maxStake: z.int().min(1).max(MAX_STAKE).nullable().describe('The most play chips that an opening bid may carry.'),
  penalty: z.string().nullable().describe('A forfeit for whoever loses a round.'),
  silent: z.boolean().describe('No chat, only hand signals.'),
});

export const optionsInputSchema = z
  .strictObject({
    ...optionsViewSchema.shape,
    penalty: typedText(MAX_PENALTY_CHARACTERS)
      .nullable()
      .describe(`A forfeit for whoever loses a round, in 1 to ${MAX_PENALTY_CHARACTERS} characters.`),
  })
  .partial();

export type OptionsInput = z.infer<typeof optionsInputSchema>;
export type OptionsView = z.infer<typeof optionsViewSchema>;
/** As the log holds them: `penalty` is the id of the text. */
export type Options = Readonly<OptionsView>;
/** The options that change how dice are counted. */
export type CountingRules = Pick<Options, 'wildOnes' | 'straightsWild' | 'doubles'>;

export const DEFAULT_OPTIONS: Options = {
  roundLimit: null,
  turnSeconds: 60,
  onTimeout: 'auto-move',
  wildOnes: false,
  straightsWild: false,
  doubles: false,
  snyd: false,
  maxStake: null,
  penalty: null,
  silent: false,
};

export function applyOptions(current: Options, input: OptionsInput, keepText: KeepText): Options {
  const given = Object.fromEntries(Object.entries(input).filter(([, value]) => value !== undefined));
  const options = { ...current, ...given };
  return input.penalty ? { ...options, penalty: keepText('penalty', input.penalty) } : options;
}

export const viewOptions = (options: Options, readText: ReadText): OptionsView => ({
  roundLimit: options.roundLimit,
  turnSeconds: options.turnSeconds,
  onTimeout: options.onTimeout,
  wildOnes: options.wildOnes,
  straightsWild: options.straightsWild,
  doubles: options.doubles,
  snyd: options.snyd,
  maxStake: options.maxStake,
  penalty: options.penalty === null ? null : readText(options.penalty),
  silent: options.silent,
});
