import { z } from 'zod';
import { ENCODINGS, type Encoding } from './encodings.js';

export const MOST_COLUMNS = 50;
const COLUMN = `Must be a number from 1 to ${MOST_COLUMNS}, "all" or "lines"`;

/** What the host says in place of the reader's guesses. It comes as a query string. */
export const deckChoicesSchema = z.object({
  /** From 1; or every column; or whole lines, for a list that was taken for a table. */
  column: z
    .union([z.enum(['all', 'lines']), z.coerce.number().int(COLUMN).min(1, COLUMN).max(MOST_COLUMNS, COLUMN)], COLUMN)
    .optional(),
  encoding: z.enum(Object.keys(ENCODINGS) as Encoding[]).optional(),
  /** Too few topics are no fault, since the host may add them to a deck, or choose another column. */
  partial: z.stringbool().optional(),
});

export type DeckChoices = z.infer<typeof deckChoicesSchema>;
export type ColumnChoice = NonNullable<DeckChoices['column']>;
