import { ProblemError } from '@bluffhouse/client';

export interface Failure {
  readonly message: string;
  readonly status: number | null;
}

export const messageOf = (error: unknown): string =>
  error instanceof ProblemError ? error.message : 'Something went wrong. Please try again.';

export const statusOf = (error: unknown): number | null => (error instanceof ProblemError ? error.status : null);

export const failureOf = (error: unknown): Failure => ({ message: messageOf(error), status: statusOf(error) });
