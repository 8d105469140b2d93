/** A failure that the person at the terminal can mend, said in their words. */
export class PlainError extends Error {
  override readonly name = 'PlainError';
}

export class UsageError extends PlainError {
  constructor(message: string) {
    super(`${message} Run "bluffhouse --help" to see what there is.`);
  }
}

// Known by name, so that telling them apart does not load the server.
const WRITTEN_FOR_PEOPLE = ['PlainError', 'SettingsError', 'EmbeddedPostgresError', 'MigrationError'];
const FROM_THE_EVENT_STORE = ['StoreUnavailableError', 'InvalidStoreRequestError'];

/** The message for a failure that is no fault of the program. Anything else deserves its stack trace. */
export function explain(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  if (FROM_THE_EVENT_STORE.includes(error.name)) {
    return `${error.message}\nCheck that the store is running, and that EVENTSTORE_URL (or else DATABASE_URL) is right.`;
  }
  return WRITTEN_FOR_PEOPLE.includes(error.name) ? error.message : undefined;
}
