import { status } from '@grpc/grpc-js';
import { InvalidStoreRequestError, RevisionConflictError, StoreUnavailableError } from '../port.js';
import type { Remedy } from '../shared/link.js';

/** The server understood a call and will not take it. */
export class RefusedError extends Error {
  override readonly name = 'RefusedError';
}

const FINAL_ERRORS = [RefusedError, RevisionConflictError, InvalidStoreRequestError];

const REMEDIES = new Map<unknown, Remedy>([
  [status.INVALID_ARGUMENT, 'none'],
  [status.PERMISSION_DENIED, 'none'],
  [status.UNAUTHENTICATED, 'none'],
  [status.FAILED_PRECONDITION, 'none'],
  // "Not the leader": the client goes to the leader that the answer names.
  [status.NOT_FOUND, 'retry'],
  // A time-out in the server, on a connection that works.
  [status.ABORTED, 'retry'],
]);

/** Goes by gRPC status, since the client wraps some errors in its own classes and passes others on as they are. */
export function remedyFor(error: unknown): Remedy {
  if (FINAL_ERRORS.some((kind) => error instanceof kind)) return 'none';
  if (error instanceof StoreUnavailableError) return 'retry';
  const { code, message } = error as { code?: unknown; message?: string };
  // One call that the server cannot answer must not cost the others their connection.
  if (code === status.UNKNOWN) return /not ready|leader/i.test(message ?? '') ? 'reconnect' : 'retry';
  return REMEDIES.get(code) ?? 'reconnect';
}

const LOGIN_FAULTS = new Map<unknown, string>([
  [status.UNAUTHENTICATED, 'EventStoreDB does not accept the user and password in its URL.'],
  [status.PERMISSION_DENIED, 'EventStoreDB denies access. Its URL needs user:password@ for a user who may read $all.'],
]);

/** Says what to mend, for the first call: a fault there is most likely in the URL. */
export function explainOpening(error: unknown): never {
  const loginFault = LOGIN_FAULTS.get((error as { code?: unknown }).code);
  if (loginFault) throw new RefusedError(loginFault);
  if (!(error instanceof StoreUnavailableError)) throw error;
  const hint = error.message.includes('certificate')
    ? "If the server's certificate is from an authority of your own, name that one's file with tlsCAFile in the URL."
    : 'The URL needs tls=false if the server has no TLS, and only then.';
  throw new StoreUnavailableError(`${error.message.replace(/ Resolution note: $/, '')}\n${hint}`, { cause: error });
}
