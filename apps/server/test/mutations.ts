// Ways to damage valid input, for the fuzz tests.
import fc from 'fast-check';

const AWKWARD_NUMBERS = [0, -1, 1, 2, 7, 8, 0.5, 2 ** 31 - 1, 2 ** 31, 2 ** 53 - 1, 2 ** 53, -(2 ** 31) - 1, 1e308];
const AWKWARD_TEXTS = [
  ...[
    '',
    ' ',
    '\0',
    'a\0b',
    '\ud800',
    'x\udc00',
    '\u202e',
    '\n',
    '👩‍👩‍👧',
    'İ',
    "'; --",
    '%s $1 ${x}',
    '1',
    'x'.repeat(5000),
  ],
  ...['00000000-0000-0000-0000-000000000000', 'FFFFFFFF-FFFF-4FFF-8FFF-FFFFFFFFFFFF'],
];
const AWKWARD_KEYS = ['__proto__', 'constructor', 'toString', 'length', 'type', 'id', 'turn', 'seat', 'deck', 'after'];
const SERVER_COMMANDS = [
  'ExpireClock',
  'ExtendClock',
  'CloseIdleTable',
  'MakeRuling',
  'EndGame',
  'OfferRematch',
  'ReviseHeritage',
];

const number = fc.oneof(fc.constantFrom(...AWKWARD_NUMBERS), fc.integer({ min: -2, max: 12 }));
const text = fc.oneof(
  fc.constantFrom(...AWKWARD_TEXTS),
  fc.constantFrom(...AWKWARD_KEYS, ...SERVER_COMMANDS),
  fc.string({ unit: 'binary' }),
);

/** One change to one place in a JSON value. `same-kind` keeps the type, and so tends to get past the schema. */
export const mutation = fc.record({
  place: fc.nat(),
  how: fc.constantFrom('same-kind', 'same-kind', 'same-kind', 'replace', 'remove', 'add', 'wrap'),
  key: fc.constantFrom(...AWKWARD_KEYS),
  number,
  text,
  value: fc.oneof(number, text, fc.constantFrom(null, true, [], {}), fc.jsonValue({ maxDepth: 2 })),
});

const isBranch = (value) => typeof value === 'object' && value !== null;
const placesIn = (holder) =>
  Object.keys(holder).flatMap((key) => [[holder, key], ...(isBranch(holder[key]) ? placesIn(holder[key]) : [])]);

function ofSameKind(old, change) {
  if (Array.isArray(old)) return change.place % 2 ? old.slice(1) : [...old, ...old];
  return { number: change.number, string: change.text, boolean: !old }[typeof old] ?? change.value;
}

export function mutate(valid: unknown, changes) {
  return changes.reduce((json, change) => {
    const root = { json: JSON.parse(JSON.stringify(json ?? null)) };
    const places = placesIn(root);
    const [holder, key] = places[change.place % places.length];
    const old = holder[key];
    if (change.how === 'remove') delete holder[key];
    else if (change.how === 'wrap') holder[key] = [old];
    else if (change.how === 'add') holder[key] = { ...old, [change.key]: change.value };
    else holder[key] = change.how === 'replace' ? change.value : ofSameKind(old, change);
    return root.json ?? null;
  }, valid);
}

const SYNTAX = ['"', '""', ',', ';', '\t', '\n', '\r', '{', '[', '\\', '\\u0000', '1e999', 'sep=', '```', '\ufeff'];

/** Some bytes put in the place of some others. */
export const splice = fc.record({
  at: fc.nat(),
  cut: fc.oneof(fc.nat(3), fc.nat(400)),
  bytes: fc.oneof(
    fc.uint8Array({ maxLength: 4 }),
    fc
      .tuple(fc.constantFrom(...SYNTAX), fc.constantFrom(1, 1, 3, 5000))
      .map(([each, n]) => Buffer.from(each.repeat(n))),
    text.map((each) => Buffer.from(each)),
  ),
});

export const spliced = (valid: Buffer, splices): Buffer =>
  splices.reduce((bytes, { at, cut, bytes: inserted }) => {
    const start = at % (bytes.length + 1);
    return Buffer.concat([bytes.subarray(0, start), inserted, bytes.subarray(start + cut)]);
  }, valid);
