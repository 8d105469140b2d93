import {
  MAX_NAME_LENGTH,
  MAX_USERNAME_LENGTH,
  nameSchema,
  roleSchema,
  usernameSchema,
  type Role,
} from '@bluffhouse/contracts';
import { z } from 'zod';
import type { OidcSettings } from '../../platform/oidc-settings.js';

/** Someone as the provider knows them. Only issuer and subject say who they are; the names are for a new account. */
export const personSchema = z.object({
  issuer: z.string(),
  subject: z.string(),
  name: z.string(),
  username: z.string(),
  role: roleSchema,
});
export type Person = z.infer<typeof personSchema>;

type Claims = Readonly<Record<string, unknown>> & { readonly iss: string; readonly sub: string };

/** The name is public, so a handle comes before a real name. */
const NAME_CLAIMS = ['nickname', 'preferred_username', 'given_name', 'name'];
const USERNAME_CLAIMS = ['preferred_username', 'nickname', 'given_name', 'name'];

/** Some providers put an email address in these, which must not become anyone's name. */
const textsOf = (claims: Claims, names: readonly string[]): string[] =>
  names.map((name) => claims[name]).filter((text): text is string => typeof text === 'string' && !text.includes('@'));

const asName = (text: string): string | undefined =>
  nameSchema.safeParse([...text].slice(0, MAX_NAME_LENGTH).join('')).data;

function asUsername(text: string): string | undefined {
  const plain = text.trim().normalize('NFKD').replace(/\s+/g, '-');
  const username = usernameSchema.safeParse(plain.replace(/[^\w.-]/g, '').slice(0, MAX_USERNAME_LENGTH)).data;
  return username && /\w/.test(username) ? username : undefined;
}

/** A claim's name may hold dots, as a URL does. If there is none of that name, they lead into nested claims. */
const valueAt = (claims: Claims, path: string): unknown =>
  claims[path] ?? path.split('.').reduce<unknown>((inner, key) => (inner as Claims | undefined)?.[key], claims);

function roleOf(claims: Claims, roles: OidcSettings['roles']): Role {
  if (!roles) return 'player';
  const values = [valueAt(claims, roles.claim)].flat().flatMap((value) => (isPlain(value) ? [String(value)] : []));
  return (
    (['admin', 'moderator'] as const).find((role) => roles[role].some((each) => values.includes(each))) ?? 'player'
  );
}

const isPlain = (value: unknown): value is string | number | boolean =>
  ['string', 'number', 'boolean'].includes(typeof value);

export const personOf = (claims: Claims, { roles }: Pick<OidcSettings, 'roles'>): Person => ({
  issuer: claims.iss,
  subject: claims.sub,
  name: textsOf(claims, NAME_CLAIMS).map(asName).find(Boolean) ?? 'New player',
  username: textsOf(claims, USERNAME_CLAIMS).map(asUsername).find(Boolean) ?? 'player',
  role: roleOf(claims, roles),
});
