/** A failure that the person at the terminal can mend, said in their words. */
export class PlainError extends Error {
  override readonly name = 'PlainError';

  constructor(
    message: string,
    readonly exitCode = 1,
  ) {
    super(message);
  }
}

export class UsageError extends PlainError {
  constructor(message: string, command?: string) {
    super(`${message} Run "bluffhouse ${command ? `${command} ` : ''}--help" to see what there is.`, 2);
  }
}

// Known by name, so that telling them apart does not load the server.
const WRITTEN_FOR_PEOPLE = [
  'PlainError',
  'SettingsError',
  'EmbeddedPostgresError',
  'MigrationError',
  'OperatorError',
  'Refusal',
  'RefusedError',
];
const FROM_THE_EVENT_STORE = ['StoreUnavailableError', 'InvalidStoreRequestError'];

/** The message for a failure that is no fault of the program. Anything else deserves its stack trace. */
export function explain(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  if (FROM_THE_EVENT_STORE.includes(error.name)) {
    return `${error.message}\nCheck that the store is running, and that EVENTSTORE_URL (or else DATABASE_URL) is right.`;
  }
  return WRITTEN_FOR_PEOPLE.includes(error.name) ? error.message : undefined;
}

const FILE_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'there is no such file or folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EISDIR: 'it is a folder',
  ENAMETOOLONG: 'its name is too long',
  ELOOP: 'it is a loop of links',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'it is too large for this disk',
  EROFS: 'the disk is read-only',
  EIO: 'the disk reports an error',
};

/** A handler for `catch`, which puts the faults of a file into words and passes on all else. */
export const blameFile =
  (verb: 'read' | 'write', path: string) =>
  (error: unknown): never => {
    const fault = FILE_FAULTS[(error as NodeJS.ErrnoException).code ?? ''];
    throw fault ? new PlainError(`Cannot ${verb} ${path}: ${fault}.`) : error;
  };
