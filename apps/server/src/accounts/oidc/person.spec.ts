import { readSettings } from '../../platform/settings.js';
import { personOf } from './person.js';

const WHOLE = { OIDC_ISSUER: 'https://id.example.com/realms/club', OIDC_CLIENT_ID: 'site', OIDC_CLIENT_SECRET: 'hush' };
const personWith = (claims: object, env = {}) =>
  personOf({ iss: 'issuer', sub: 'subject', ...claims }, readSettings({ ...WHOLE, ...env }).oidc!);

it.each([
  [{ nickname: 'Fox', preferred_username: 'A.Fox', name: 'Ann Fox' }, 'Fox', 'a.fox'],
  [{ preferred_username: 'ann@example.com', given_name: 'Ann', name: 'Ann Fox' }, 'Ann', 'ann'],
  [{ name: '山田 太郎' }, '山田 太郎', 'player'],
  [{ nickname: '\u0000', name: 'x'.repeat(99) }, 'x'.repeat(24), 'x'.repeat(24)],
  [{ name: { first: 'Ann' }, nickname: ' ' }, 'New player', 'player'],
])('names a newcomer who has the claims %j', (claims, name, username) => {
  expect(personWith(claims)).toMatchObject({ name, username, role: 'player' });
});

it.each([
  ['realm_access.roles', { realm_access: { roles: ['staff'] } }, 'admin'],
  ['https://example.com/roles', { 'https://example.com/roles': 'staff' }, 'admin'],
  ['admin', { admin: true }, 'admin'],
  ['groups', { groups: ['staffroom', 'Staff', ['staff'], null] }, 'player'],
  ['realm_access.roles', { realm_access: null }, 'player'],
])('reads the claim %s of %j as %s', (OIDC_ROLE_CLAIM, claims, role) => {
  expect(personWith(claims, { OIDC_ROLE_CLAIM, OIDC_ADMIN_VALUES: 'staff,true' }).role).toBe(role);
});

it.each([
  [{ OIDC_ISSUER: 'id.example.com' }, /^OIDC_ISSUER must be the provider's https/],
  [{ OIDC_ISSUER: 'http://id.example.com' }, /^OIDC_ISSUER must be/],
  [{ OIDC_ISSUER: 'https://id.example.com/.well-known/openid-configuration' }, /^OIDC_ISSUER must be/],
  [{ OIDC_ISSUER: '' }, /^OIDC_ISSUER must be set too, since OIDC_CLIENT_ID is/],
  [{ OIDC_CLIENT_SECRET: '' }, /^OIDC_CLIENT_SECRET must be set too/],
  [{ OIDC_SCOPES: 'profile' }, /^OIDC_SCOPES must be .* openid/],
  [{ OIDC_ADMIN_VALUES: 'board' }, /^OIDC_ROLE_CLAIM must be set too/],
  [{ OIDC_ROLE_CLAIM: 'groups' }, /^OIDC_ADMIN_VALUES or OIDC_MODERATOR_VALUES must be set too/],
  [{ STAFF_SESSION_HOURS: '0' }, /^STAFF_SESSION_HOURS must be a whole number from 1/],
])('refuses the settings %j by name', (env, message) => {
  expect(() => readSettings({ ...WHOLE, ...env })).toThrow(message);
});

it('is all off until it is set up', () => {
  expect(readSettings({})).toMatchObject({ oidc: undefined, staffTotp: false, staffSessionHours: undefined });
});
