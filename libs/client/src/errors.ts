import type { Problem } from '@bluffhouse/contracts';

/** The server's refusal, or a problem of the same shape when no answer came (code `unreachable`). */
export class ProblemError extends Error {
  override readonly name = 'ProblemError';
  readonly code: string;
  readonly status: number;

  constructor(readonly problem: Problem) {
    super(problem.detail);
    this.code = problem.code;
    this.status = problem.status;
  }
}

export const unreachable = (detail = 'The server cannot be reached. Check your connection.'): ProblemError =>
  new ProblemError({ type: 'about:blank', title: 'Service Unavailable', status: 503, code: 'unreachable', detail });

export const keepsDropping = (): ProblemError => unreachable('The connection keeps being dropped as soon as it opens.');

export const tooLarge = (detail: string): ProblemError =>
  new ProblemError({ type: 'about:blank', title: 'Payload Too Large', status: 413, code: 'too-large', detail });
