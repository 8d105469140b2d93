/** A failure whose message is written for the person who starts the server, and needs no stack trace. */
export class EmbeddedPostgresError extends Error {
  override readonly name = 'EmbeddedPostgresError';
}

export function errorCode(error: unknown): unknown {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** The end of what a failed program printed, or else the error's own message. */
export function reasonOf(error: unknown): string {
  const { stderr, message } = error as { stderr?: string; message: string };
  return lastLines(stderr?.trim() || message);
}

export function lastLines(text: string): string {
  return text.trim().split('\n').slice(-6).join('\n');
}
