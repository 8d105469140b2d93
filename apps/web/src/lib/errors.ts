import { ProblemError } from '@bluffhouse/client';
import type { FieldError } from '@bluffhouse/contracts';

export interface Failure {
  readonly message: string;
  readonly status: number | null;
}

/** The refusals whose `detail` names fields as programs know them, such as "stories.0.text: Must not be blank." */
const ABOUT_FIELDS = ['invalid-request', 'invalid-options'];
const MOST_NAMED = 3;
/** How the validator's own messages begin. They speak of types and patterns. */
const FOR_PROGRAMMERS = /^(?:Invalid\b|Too (?:big|small):|Unknown (?:field|option) |Unrecognized |Must be a UUID)/;
const ITEMS: Readonly<Record<string, string>> = { stories: 'Story', deck: 'Topic', votes: 'Vote', bets: 'Bet' };
const FIELDS: Readonly<Record<string, string>> = {
  q: 'search',
  rounds: 'number of rounds',
  endsAt: 'end',
  from: 'first date',
  to: 'last date',
};

/** Such as "Story 1" for `stories.0.text`, and "The new password" for `newPassword`. */
function subjectOf(path: string): string {
  const steps = path.split('.');
  const at = steps.findIndex((step, index) => Object.hasOwn(ITEMS, step) && /^\d+$/.test(steps[index + 1] ?? ''));
  if (at >= 0) return `${ITEMS[steps[at] ?? '']} ${Number(steps[at + 1]) + 1}`;
  const field = steps.findLast((step) => /^[a-z]/i.test(step));
  if (!field) return 'That';
  const words = field.replace(/Ids?$/, '').replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  return `The ${Object.hasOwn(FIELDS, field) ? FIELDS[field] : words}`;
}

/** A fault's message, for showing beside its field. */
export const besideField = ({ message }: FieldError): string =>
  FOR_PROGRAMMERS.test(message) ? 'That is not valid.' : message;

function inSentence({ path, message }: FieldError): string {
  if (FOR_PROGRAMMERS.test(message)) return `${subjectOf(path)} is not valid.`;
  const lacksSubject = /^(?:Must|May|Is|Has|Needs) /.test(message);
  return lacksSubject ? `${subjectOf(path)} ${message.charAt(0).toLowerCase()}${message.slice(1)}` : message;
}

/** What to tell a player of any error. Pages show no other words of one. */
export function messageOf(error: unknown): string {
  if (!(error instanceof ProblemError)) return 'Something went wrong. Please try again.';
  const { code, detail, errors = [] } = error.problem;
  if (errors.length === 0 || !ABOUT_FIELDS.includes(code)) return detail;
  return [...new Set(errors.map(inSentence))].slice(0, MOST_NAMED).join(' ');
}

export const statusOf = (error: unknown): number | null => (error instanceof ProblemError ? error.status : null);

export const codeOf = (error: unknown): string | null => (error instanceof ProblemError ? error.code : null);

export const failureOf = (error: unknown): Failure => ({ message: messageOf(error), status: statusOf(error) });
