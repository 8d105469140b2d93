import type { LoggerService } from '@nestjs/common';
import { pino, stdTimeFunctions, type Logger } from 'pino';
import { redact } from './redact.js';

const MAX_CAUSES = 3;

const redactText = (text: unknown): string => redact(String(text));

/** A stack begins with the whole message, whose own lines may look like frames. */
function framesOf({ stack, message }: Error): string {
  const lines = String(stack).replace(message, '').split('\n');
  return lines.filter((line) => /^ {4}at .+:\d+:\d+\)?$/.test(line)).join('\n');
}

/** Lists what is kept, since drivers attach queries and their values, which may be secrets. */
function describeError(error: unknown, depth = 0): object {
  if (typeof error !== 'object' || error === null) return { message: redactText(error) };
  const { name, code, message, cause } = error as Partial<NodeJS.ErrnoException>;
  return {
    type: name,
    code: /^\w{1,40}$/.test(String(code)) ? code : undefined,
    message: redactText(message ?? ''),
    stack: 'stack' in error ? framesOf(error as Error) : undefined,
    cause: cause && depth < MAX_CAUSES ? describeError(cause, depth + 1) : undefined,
  };
}

/** Pino's own destination would end the process when its file's disk is full. Node's stream only loses the line. */
export const createLogger = (level: string): Logger =>
  pino(
    {
      level,
      base: null,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (name) => ({ level: name }) },
      // Pino copies an error's message into a line that has none of its own.
      serializers: { err: (error) => describeError(error), error: redactText, msg: redactText },
    },
    process.stdout,
  );

export const asNestLogger = (logger: Logger): LoggerService => ({
  // What Nest has to say when all is well is a line for each module and route.
  log: () => undefined,
  warn: (message: unknown) => logger.warn(String(message)),
  // Nest also reports what it goes on to throw, such as a taken port, which the caller explains better.
  error: (message: unknown) => logger.info(String(message)),
});
