import { tidyCode } from '@bluffhouse/contracts';

type Query = Pick<URLSearchParams, 'get'>;

/** A link that was copied out of a sentence often brings the full stop or bracket after it. */
export const codeAsPasted = (text: string): string => tidyCode(text).replace(/[\p{P}<>]+$/u, '');

export const codeInLink = (query: Query): string | null => codeAsPasted(query.get('code') ?? '') || null;

/** Null for a link that was cut short, too. */
export const idInLink = (query: Query): string | null =>
  /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/.exec(query.get('id')?.toLowerCase() ?? '')?.[0] ?? null;
