import { z } from 'zod';

export interface OidcSettings {
  readonly issuer: string;
  readonly clientId: string;
  readonly clientSecret: string;
  /** What the pages call the provider. */
  readonly name: string;
  readonly scopes: string;
  /** Whether someone whom no account is linked to gets a new one. */
  readonly signUp: boolean;
  readonly roles?: { readonly claim: string; readonly admin: string[]; readonly moderator: string[] };
}

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

function isIssuer(text: string): boolean {
  if (!/^https?:\/\/[^\s?#@]+$/i.test(text) || !URL.canParse(text) || text.includes('/.well-known/')) return false;
  const { protocol, hostname } = new URL(text);
  return protocol === 'https:' || LOOPBACK.test(hostname);
}

const list = z.string().transform((text) => text.split(',').flatMap((value) => value.trim() || []));

export const OIDC_VARIABLES = {
  OIDC_ISSUER: z
    .string()
    .trim()
    .refine(isIssuer, "the provider's https:// address, without /.well-known/ or a query (http:// only on loopback)")
    .optional(),
  OIDC_CLIENT_ID: z.string().optional(),
  OIDC_CLIENT_SECRET: z.string().optional(),
  OIDC_NAME: z.string().max(40, 'at most 40 characters').optional(),
  OIDC_SCOPES: z
    .string()
    .transform((text) => text.split(/[\s,]+/).filter(Boolean))
    .refine((scopes) => scopes.includes('openid'), 'a list of scopes that includes openid')
    .optional(),
  OIDC_SIGN_UP: z.enum(['on', 'off'], 'one of on, off').optional(),
  OIDC_ROLE_CLAIM: z.string().optional(),
  OIDC_ADMIN_VALUES: list.optional(),
  OIDC_MODERATOR_VALUES: list.optional(),
};

type Variables = z.infer<z.ZodObject<typeof OIDC_VARIABLES>>;
type Name = keyof Variables;

const NEEDED_WITH: readonly (readonly [needed: readonly Name[], by: readonly Name[]])[] = [
  [['OIDC_ISSUER', 'OIDC_CLIENT_ID', 'OIDC_CLIENT_SECRET'], Object.keys(OIDC_VARIABLES) as Name[]],
  [['OIDC_ROLE_CLAIM'], ['OIDC_ADMIN_VALUES', 'OIDC_MODERATOR_VALUES']],
];

/** Half a set-up is refused, since it would quietly do nothing. */
export function requireWholeOidc(env: Variables, context: z.RefinementCtx): void {
  const isSet = (name: Name): boolean => env[name] !== undefined;
  const refuse = (name: string, cause: Name): void =>
    context.addIssue({ code: 'custom', path: [name], message: `set too, since ${cause} is` });
  for (const [needed, by] of NEEDED_WITH) {
    const cause = by.find(isSet);
    if (cause) for (const name of needed) if (!isSet(name)) refuse(name, cause);
  }
  if (isSet('OIDC_ROLE_CLAIM') && !isSet('OIDC_ADMIN_VALUES') && !isSet('OIDC_MODERATOR_VALUES')) {
    refuse('OIDC_ADMIN_VALUES or OIDC_MODERATOR_VALUES', 'OIDC_ROLE_CLAIM');
  }
}

export function oidcSettingsOf(env: Variables): OidcSettings | undefined {
  const { OIDC_ISSUER: issuer, OIDC_CLIENT_ID: clientId, OIDC_CLIENT_SECRET: clientSecret } = env;
  if (!issuer || !clientId || !clientSecret) return undefined;
  const { OIDC_ROLE_CLAIM: claim, OIDC_ADMIN_VALUES: admin = [], OIDC_MODERATOR_VALUES: moderator = [] } = env;
  return {
    issuer,
    clientId,
    clientSecret,
    name: env.OIDC_NAME ?? new URL(issuer).hostname,
    scopes: env.OIDC_SCOPES?.join(' ') ?? 'openid profile',
    signUp: env.OIDC_SIGN_UP !== 'off',
    roles: claim ? { claim, admin, moderator } : undefined,
  };
}
