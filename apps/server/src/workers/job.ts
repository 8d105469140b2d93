import type { MessagePort } from 'node:worker_threads';
import type { Refusal } from '@bluffhouse/contracts';

/** What a job may ask of the main thread, one call at a time. Arguments and results are copied. */
export type Services = Readonly<Record<string, (...args: never[]) => Promise<unknown>>>;

/** Work for another thread. Its module is loaded there too, so it should not import Nest or storage. */
export interface Job<Input, Output, Asked extends Services> {
  readonly moduleUrl: string;
  readonly run: (input: Input, main: Asked) => Promise<Output>;
}

/** Export the result as `job`, one to a module, and give `import.meta.url`. */
export const defineJob = <Input, Output, Asked extends Services = Record<string, never>>(
  moduleUrl: string,
  run: (input: Input, main: Asked) => Promise<Output>,
): Job<Input, Output, Asked> => ({ moduleUrl, run });

/** A long answer crosses between threads as bytes, which the main thread need not look into. */
export const jsonBytes = (value: unknown): Uint8Array => new TextEncoder().encode(JSON.stringify(value));

export interface Task {
  readonly moduleUrl: string;
  readonly input: unknown;
  readonly services: readonly string[];
  readonly port: MessagePort;
}

export interface Call {
  readonly service: string;
  readonly args: never[];
}

/** Null if the call failed. The main thread keeps the error. */
export type Reply = { readonly result: unknown } | null;

/** Bytes stand alone, so that they can be handed over instead of copied. */
export type Outcome =
  | Uint8Array
  | { readonly output: unknown }
  | { readonly refusal: Pick<Refusal, 'status' | 'code' | 'message' | 'errors' | 'retryAfterSeconds'> };
