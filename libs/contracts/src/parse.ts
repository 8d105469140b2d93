import type { z } from 'zod';
import { malformed } from './refusal.js';

const MAX_ISSUES_NAMED = 3;
const MAX_QUOTE_LENGTH = 40;

/** Quotes input in a message without letting it make the message huge. */
export const quote = (text: string): string =>
  JSON.stringify(text.length > MAX_QUOTE_LENGTH ? `${text.slice(0, MAX_QUOTE_LENGTH)}…` : text);

function describeIssue(issue: z.core.$ZodIssue, noun: string): string {
  const path = issue.path.map(String).join('.');
  if (issue.code === 'unrecognized_keys') {
    const keys = issue.keys.slice(0, MAX_ISSUES_NAMED).map(quote).join(', ');
    return `Unknown ${noun} ${keys}${path && ` in ${path}`}`;
  }
  return path ? `${path}: ${issue.message}` : issue.message;
}

/** Parses input, or refuses it with a 400 that names each faulty field. */
export function parseInput<T>(schema: z.ZodType<T>, input: unknown, noun: 'field' | 'option' = 'field'): T {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const causes = result.error.issues.slice(0, MAX_ISSUES_NAMED).map((issue) => describeIssue(issue, noun));
  const detail = causes.map((cause) => (cause.endsWith('.') ? cause : `${cause}.`)).join(' ');
  throw malformed(noun === 'option' ? 'invalid-options' : 'invalid-request', detail);
}
