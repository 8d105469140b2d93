import type { LoggerService } from '@nestjs/common';
import { pino, type Logger } from 'pino';

/** Keeps only an error's kind, message and stack: drivers attach queries and their values, which may be secrets. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  return { type: error.name, message: error.message, stack: error.stack };
}

export const createLogger = (level: string): Logger => pino({ level, base: null, serializers: { err: describeError } });

export const asNestLogger = (logger: Logger): LoggerService => ({
  log: (message: unknown) => logger.debug(String(message)),
  warn: (message: unknown) => logger.warn(String(message)),
  // Nest also reports what it goes on to throw, such as a taken port, which the caller explains better.
  error: (message: unknown) => logger.info(String(message)),
});
