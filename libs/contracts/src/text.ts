import { z } from 'zod';
import { countCharacters } from './characters.js';

/** Room for the longest emoji, while piles of combining marks stay bounded. */
const MAX_UNITS_PER_CHARACTER = 16;
const INVISIBLE = /^[\s\p{Default_Ignorable_Code_Point}\p{Cf}\u2800]*$/u;
const CONTROL_OR_BROKEN = /[^\P{Cc}\n\t]|\p{Cs}/u;
const DIRECTION_OVERRIDES = /[\u202a-\u202e\u2066-\u2069]/g;

function fits(text: string, max: number): boolean {
  if (text.length <= max) return true;
  if (text.length > max * MAX_UNITS_PER_CHARACTER) return false;
  // Code points are far cheaper to count, and no character has less than one.
  return Array.from(text).length <= max || countCharacters(text, max) <= max;
}

/** Something that a person typed: trimmed, not blank, and at most `max` characters. */
export function typedText(max: number, lines: 'one-line' | 'many-lines' = 'one-line'): z.ZodString {
  const tidy = (text: string): string =>
    lines === 'one-line' ? text.replace(DIRECTION_OVERRIDES, '').replace(/\s+/g, ' ') : text.replace(/\r\n?/g, '\n');
  return z
    .string()
    .overwrite((text) => tidy(text).trim())
    .refine((text) => !INVISIBLE.test(text), 'Must not be blank')
    .refine((text) => !CONTROL_OR_BROKEN.test(text), 'Must not hold control characters or broken Unicode')
    .refine((text) => fits(text, max), `Must be at most ${max.toLocaleString('en')} characters`)
    .describe(`Text of 1 to ${max} characters.`);
}
