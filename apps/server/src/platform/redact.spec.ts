import { redact } from './redact.js';

it.each([
  ['invalid input syntax for type uuid: "a" secret "b"', 'invalid input syntax for type uuid: <redacted>'],
  [`Unexpected token 's', "secret" is not valid JSON`, 'Unexpected token <redacted>'],
  ['Cannot reach postgres://ann:secret@db/x just now', 'Cannot reach <url> just now'],
  ['Bad string: esdb+discover://ann:secret@db?tls=false', 'Bad string: <url>'],
  ['Invalid call:\n{\n  hand: [1, 2]\n}', 'Invalid call:\n<redacted>'],
  ['Refused. Failing row contains (1, secret).', 'Refused. <redacted>'],
  ['Key (code)=(SECRET) already exists.', '<redacted>'],
  ['column "body" cannot be "secret"', 'column "body" cannot be <redacted>'],
])('takes the values out of %j', (message, wanted) => expect(redact(message)).toBe(wanted));

it.each([
  'new row for relation "events" violates check constraint "no_bids"',
  'could not extend file "base/5/16384": No space left on device',
  "Cannot read properties of undefined (reading 'seats')",
  "Can't reach database server at 127.0.0.1:5432",
])('keeps all of %j', (message) => expect(redact(message)).toBe(message));
