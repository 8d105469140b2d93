import { MAX_PASSWORD_LENGTH } from '@bluffhouse/contracts';
import { DatabaseUrlError, readDatabaseUrl } from '@bluffhouse/db';
import { z } from 'zod';
import { OIDC_VARIABLES, oidcSettingsOf, requireWholeOidc } from './oidc-settings.js';
import { parseProxyTrust } from './proxy-trust.js';
import type { Timing } from './timing.js';

export class SettingsError extends Error {
  override readonly name = 'SettingsError';
}

function wholeNumber(max: number, min = 0): z.ZodType<number, string> {
  const message = `a whole number from ${min} to ${max}`;
  return z.string().regex(/^\d+$/, message).transform(Number).pipe(z.number().min(min, message).max(max, message));
}

const oneOf = <const Values extends readonly string[]>(values: Values): z.ZodEnum<z.util.ToEnum<Values[number]>> =>
  z.enum(values, `one of ${values.join(', ')}`);

const isOrigin = (text: string): boolean => /^https?:\/\/[^/?#@]+\/?$/i.test(text) && URL.canParse(text);

function checkDatabaseUrl(url: string, context: z.RefinementCtx): void {
  try {
    readDatabaseUrl(url);
  } catch (error) {
    if (!(error instanceof DatabaseUrlError)) throw error;
    context.addIssue(error.message);
  }
}

const environmentSchema = z
  .object({
    PORT: wholeNumber(65535).default(3000),
    HOST: z
      .string()
      .regex(/^[\w.:%-]+$/, 'a host name or an IP address')
      .default('127.0.0.1'),
    PUBLIC_URL: z
      .string()
      .refine(isOrigin, 'an address without a path, such as https://play.example.com')
      .transform((url) => new URL(url).origin)
      .optional(),
    DATA_DIR: z.string().optional(),
    DATABASE_URL: z.string().superRefine(checkDatabaseUrl).optional(),
    EVENTSTORE_URL: z
      .string()
      .regex(/^(esdb|kurrentdb)(\+discover)?:\/\/./, 'an esdb:// or kurrentdb:// connection string')
      .optional(),
    ADMIN_PASSWORD: z.string().max(MAX_PASSWORD_LENGTH, `at most ${MAX_PASSWORD_LENGTH} characters`).optional(),
    SIGN_UP: oneOf(['on', 'off']).default('on'),
    GUESTS: oneOf(['on', 'off']).default('on'),
    ...OIDC_VARIABLES,
    STAFF_TOTP: oneOf(['on', 'off']).default('off'),
    STAFF_SESSION_HOURS: wholeNumber(336, 1).optional(),
    TRUST_PROXY: z
      .string()
      .default('off')
      .transform(parseProxyTrust)
      .refine((trust) => trust !== undefined, 'off, the number of proxies (1 to 9), or their addresses or ranges'),
    RATE_LIMITS: oneOf(['on', 'off']).default('on'),
    BOT_DELAY_MS: wholeNumber(10_000).default(1200),
    PROJECTIONS: oneOf(['on', 'off', 'only']).default('on'),
    METRICS_TOKEN: z
      .string()
      .regex(/^[!-~]{16,256}$/, '16 to 256 ASCII characters, without spaces')
      .optional(),
    WEBHOOK_PRIVATE_ADDRESSES: oneOf(['on', 'off']).default('off'),
    LOG_LEVEL: oneOf(['debug', 'info', 'warn', 'error', 'silent']).default('warn'),
  })
  .superRefine(requireWholeOidc)
  .refine((env) => env.PROJECTIONS === 'on' || env.DATABASE_URL !== undefined, {
    path: ['PROJECTIONS'],
    message: 'on unless DATABASE_URL is set, since no other node can share the embedded Postgres',
  })
  .transform((env) => ({
    port: env.PORT,
    host: env.HOST,
    publicUrl: env.PUBLIC_URL,
    dataDir: env.DATA_DIR,
    databaseUrl: env.DATABASE_URL,
    eventStoreUrl: env.EVENTSTORE_URL,
    adminPassword: env.ADMIN_PASSWORD,
    signUp: env.SIGN_UP === 'on',
    guests: env.GUESTS === 'on',
    oidc: oidcSettingsOf(env),
    staffTotp: env.STAFF_TOTP === 'on',
    staffSessionHours: env.STAFF_SESSION_HOURS ?? (env.STAFF_TOTP === 'on' || env.OIDC_ROLE_CLAIM ? 12 : undefined),
    trustProxy: env.TRUST_PROXY,
    rateLimits: env.RATE_LIMITS === 'on',
    botDelayMs: env.BOT_DELAY_MS,
    projections: env.PROJECTIONS !== 'off',
    takesPlayers: env.PROJECTIONS !== 'only',
    metricsToken: env.METRICS_TOKEN,
    webhookPrivateAddresses: env.WEBHOOK_PRIVATE_ADDRESSES === 'on',
    logLevel: env.LOG_LEVEL,
  }));

export type Settings = z.infer<typeof environmentSchema>;

export interface ServerSettings extends Settings {
  readonly databaseUrl: string;
  /** The exported pages. Without them, only the API is served. */
  readonly pagesDir?: string;
  /** Fills an empty installation with played games. */
  readonly demo?: boolean;
  readonly timing?: Partial<Timing>;
}

/** An empty variable counts as unset. A message never repeats a value, which may hold a password. */
export function readSettings(env: Readonly<Record<string, string | undefined>>): Settings {
  const result = environmentSchema.safeParse(Object.fromEntries(Object.entries(env).filter(([, value]) => value)));
  if (result.success) return result.data;
  const faults = result.error.issues.map(({ path, message }) => `${String(path[0])} must be ${message}.`);
  throw new SettingsError(faults.join('\n'));
}
