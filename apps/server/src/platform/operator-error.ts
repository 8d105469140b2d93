/** A refusal that is written for the person at the terminal, with the way out. It needs no stack trace. */
export class OperatorError extends Error {
  override readonly name = 'OperatorError';
}
