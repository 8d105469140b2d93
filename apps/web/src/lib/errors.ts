import { ProblemError } from '@bluffhouse/client';

export const messageOf = (error: unknown): string =>
  error instanceof ProblemError ? error.message : 'Something went wrong. Please try again.';
