import { returnPath } from './return-path';

it.each(['/', '/table/?code=ABC234', '/admin/games/?id=1#round-2'])('returns to %s', (path) => {
  expect(returnPath(path)).toBe(path);
});

it.each([
  null,
  'https://example.com/',
  '//example.com/a',
  '/\\example.com/a',
  '/\t/example.com/a',
  '/.//example.com',
  '//[',
  'javascript:alert(1)',
  '/sign-in/?next=/sign-in/',
])('goes home instead of to %j', (next) => expect(returnPath(next)).toBe('/'));
