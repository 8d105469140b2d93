import type { z } from 'zod';
import { malformed } from './refusal.js';

const MAX_ISSUES_NAMED = 3;
const MAX_FIELD_ERRORS = 20;
const MAX_QUOTE_LENGTH = 40;

const shorten = (text: string): string =>
  text.length > MAX_QUOTE_LENGTH ? `${text.slice(0, MAX_QUOTE_LENGTH)}…` : text;

/** Quotes input in a message without letting it make the message huge. */
export const quote = (text: string): string => JSON.stringify(shorten(text));

const asSentence = (text: string): string => (text.endsWith('.') ? text : `${text}.`);

const pathOf = ({ path }: z.core.$ZodIssue): string => path.map((step) => shorten(String(step))).join('.');

function messageOf(issue: z.core.$ZodIssue, noun: string): string {
  if (issue.code !== 'unrecognized_keys') return issue.message;
  return `Unknown ${noun} ${issue.keys.slice(0, MAX_ISSUES_NAMED).map(quote).join(', ')}`;
}

function describeIssue(issue: z.core.$ZodIssue, noun: string): string {
  const [path, message] = [pathOf(issue), messageOf(issue, noun)];
  if (!path) return message;
  return issue.code === 'unrecognized_keys' ? `${message} in ${path}` : `${path}: ${message}`;
}

/** Parses input, or refuses it with a 400 that names each faulty field. */
export function parseInput<T>(schema: z.ZodType<T>, input: unknown, noun: 'field' | 'option' = 'field'): T {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const issues = result.error.issues.slice(0, MAX_FIELD_ERRORS);
  const causes = issues.slice(0, MAX_ISSUES_NAMED).map((issue) => asSentence(describeIssue(issue, noun)));
  const refusal = malformed(noun === 'option' ? 'invalid-options' : 'invalid-request', causes.join(' '));
  for (const issue of issues) refusal.atField(pathOf(issue), asSentence(messageOf(issue, noun)));
  throw refusal;
}
