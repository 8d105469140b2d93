import type { FieldError } from './problem.js';

/** A request that is turned down on purpose. It reaches the sender as a problem document, so it holds no secret. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  errors: FieldError[] | undefined;

  constructor(
    readonly status: number,
    readonly code: string,
    detail: string,
    readonly retryAfterSeconds?: number,
  ) {
    super(detail);
  }

  /** Names the field at fault, so that a form can show the message beside it. */
  atField(path: string, message = this.message): this {
    (this.errors ??= []).push({ path, message });
    return this;
  }
}

export const malformed = (code: string, detail: string): Refusal => new Refusal(400, code, detail);
export const forbidden = (code: string, detail: string): Refusal => new Refusal(403, code, detail);
export const notFound = (code: string, detail: string): Refusal => new Refusal(404, code, detail);
export const againstRules = (code: string, detail: string): Refusal => new Refusal(409, code, detail);
