import { refusalOf, TestTable } from '@bluffhouse/engine/testing';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { deckOf } from '../../test/table.js';
import { pantsOnFire } from '../index.js';
import { ENCODINGS as CHOICES } from './encodings.js';
import { readDeck } from './read-deck.js';

const TOPICS = [
  'A café you still think about',
  'Lost, cold and hungry',
  'Grandma’s “secret” recipe',
  'The day you won €1,000',
  'A promise; a broken one',
  '3 a.m. phone calls',
  '"Never again", you said',
];
const WINDOWS_1252: Record<string, string> = { '’': '\x92', '“': '\x93', '”': '\x94', '€': '\x80', '•': '\x95' };

const utf16be = (text: string) => Buffer.from(text, 'utf16le').swap16();
const ENCODINGS: Record<string, (text: string) => Uint8Array> = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a mark': (text) => Buffer.from(`\ufeff${text}`),
  'UTF-16LE': (text) => Buffer.from(text, 'utf16le'),
  'UTF-16LE with a mark': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'UTF-16BE': utf16be,
  'UTF-16BE with a mark': (text) => utf16be(`\ufeff${text}`),
  'Windows-1252': (text) => Buffer.from([...text].map((each) => WINDOWS_1252[each] ?? each).join(''), 'latin1'),
};

const quoted = (cell: string) => `"${cell.replaceAll('"', '""')}"`;
const cell = (text: string, delimiter: string) =>
  text.includes(delimiter) || text.includes('"') ? quoted(text) : text;
const each = (line: (topic: string, number: number) => string) => TOPICS.map((topic, at) => line(topic, at + 1));
const LAYOUTS: Record<string, string[]> = {
  'a plain list': TOPICS,
  'blank rows and stray spaces': ['', ...each((topic) => `  ${topic}\u00a0\n`), ' '],
  'a header': ['Topic', ...TOPICS],
  'a title that says so': ['Office party topics', ...TOPICS],
  'a title set apart': ['Friday at ours', '', ...TOPICS],
  'an underlined title': ['Friday at ours', '=====', ...TOPICS],
  'a title over numbers': ['Friday at ours', ...each((topic, number) => `${number}. ${topic}`)],
  'section headings': ['# Food', ...TOPICS.slice(0, 3), '', 'Harder ones:', ...TOPICS.slice(3)],
  brackets: each((topic, number) => `(${number}) ${topic}`),
  'bare numbers': each((topic, number) => `${number} ${topic}`),
  'numbers and dashes': each((topic, number) => `${number} - ${topic}`),
  letters: each((topic, number) => `${' ABCDEFG'[number]}. ${topic}`),
  "a word processor's numbers": each((topic, number) => `${number}.\t${topic}`),
  "a word processor's bullets": each((topic) => `•\t${topic}`),
  'check boxes in a code fence': ['```', ...each((topic) => `- [ ] ${topic}`), '```'],
  repeats: [...TOPICS, 'lost,  cold and hungry!', `Grandma's "secret" recipe`],
  'one column': each((topic) => cell(topic, ',')),
  'one row': [TOPICS.map(quoted).join(',')],
  'empty columns': each((topic) => `,${cell(topic, ',')},,`),
  'a hint': ['sep=|', ...each((topic) => `${cell(topic, '|')}|Fun`)],
  'spaces after commas': each((topic) => `${cell(topic, ',')}, Fun`),
  'commas left unquoted': ['Topic,Category', ...each((topic) => `${/, c/.test(topic) ? topic : quoted(topic)},Fun`)],
  'a line break in a cell': each((topic) => quoted(topic.replace(' ', '\n'))),
  'a header in another language': ['Numero;Aihe', ...each((topic, number) => `${number};${cell(topic, ';')}`)],
};
for (const [name, by] of Object.entries({ commas: ',', semicolons: ';', tabs: '\t' })) {
  LAYOUTS[name] = each((topic, number) => [number, 'Fun', cell(topic, by)].join(by));
  LAYOUTS[`${name}, a title and a header`] = [
    `Friday at ours${by}${by}`,
    by + by,
    ['Notes', 'Prompt', 'No.'].join(by),
    ...each((topic, number) => [`A remark much longer than topic ${number} itself is`, quoted(topic), number].join(by)),
  ];
}

const read = (...lines: string[]) => readDeck(Buffer.from(lines.join('\n')));

it.each(Object.keys(LAYOUTS))('reads %s the same in every encoding and with every line end', (layout) => {
  for (const [encoding, encode] of Object.entries(ENCODINGS)) {
    for (const end of ['\n', '\r\n', '\r']) {
      const { topics } = readDeck(encode(LAYOUTS[layout]!.join('\n').replaceAll('\n', end)));
      expect({ encoding, end, topics }).toEqual({ encoding, end, topics: TOPICS });
    }
  }
});

it.each([
  [['Lost, found', 'Hot, then cold', 'Late, again']],
  [['Won 1,000 coins', 'Ran 10,000 steps', 'Lost 2,500 stamps']],
  [['1999: the party', '3 wishes', '-10 degrees', '1.5 seconds of fame', 'A. A. Milne']],
  [['A night on deck', 'Text', 'Cards, dice and luck']],
  [['"Oops, said the vet', 'Your 12" record', 'The end']],
  [['一番の思い出', '最初の一日、そして', 'أغرب وجبة', '🎂']],
])('leaves %j as they are', (topics) => {
  for (const encoding of ['UTF-8', 'UTF-16LE', 'UTF-16BE']) {
    expect(readDeck(ENCODINGS[encoding]!(topics.join('\n')))).toEqual({
      topics,
      notes: [],
      leftOut: [],
      column: null,
      columns: [],
      encoding: null,
    });
  }
});

const SHORT = ['A kite', 'A flood', 'A dare'];
const ASKED = ['Where did you grow up?', 'Who taught you to swim?', 'What do you collect?'];
const beside = (left: string[], right: string[]) => left.map((each, at) => `${each},${right[at]}`);
const NAMES = ['Wilhelmina Vandersloot', 'Konstantinos Alexopoulos', 'Maximiliane Oberhauser'];
const SENT = ['ann', 'bea', 'cyd'].map((who, at) => `4/2/2026 8:0${at}:00,${who}.somebody@example.com`);

it.each([
  ['long names before short topics', ['Name,Story idea', ...beside(NAMES, SHORT)], SHORT],
  ['themes before topics', ['Theme,Topic', ...beside(['Childhood and school', 'Weather', 'Courage'], SHORT)], SHORT],
  ['topics before questions', ['Topic,Question', ...beside(['Home', 'Sport', 'Hobbies'], ASKED)], ASKED],
  ['numbered questions', ['Question ID,Question', ...beside(['QA', 'QB', 'QC'], ASKED)], ASKED],
  ["a form's answers", ['Timestamp,Email Address,Which topic would you like?', ...beside(SENT, SHORT)], SHORT],
  ['a form that asks in other words', ['Timestamp,Email,What shall we talk about?', ...beside(SENT, SHORT)], SHORT],
  ["a program's name for its one column", ['party_lines', ...SHORT], SHORT],
  ['a label above questions', ['Warm-ups', ...ASKED], ASKED],
  [
    'prose and links',
    ['# Ours', 'From last year.', '', '- From: [a site](https://example.com)', ...ASKED.map((each) => `- ${each}`)],
    ASKED,
  ],
  ['links and emphasis within topics', ['- **A kite**', '- A [flood](https://example.com)', '- A dare'], SHORT],
  ['a column for each theme', ['Any,Sea,Toys', ASKED.join(','), 'Why?', 'How?'], [...ASKED, 'Why?', 'How?']],
  ['plain lines added below a numbered list', ['1. A kite', '2. A flood', 'A dare'], SHORT],
])('finds the topics among %s', (_, lines, topics) => expect(read(...lines).topics).toEqual(topics));

it.each([
  [['Music', 'Sport', 'Money', 'Topics', 'Family', 'The last time that I cried was:']],
  [['Music', 'The last time that I cried was:', 'Sport']],
  [['I once:', 'I never:', 'My teacher always said:']],
])('takes no line of %j for a heading', (topics) => expect(read(...topics).topics).toEqual(topics));

it('leaves out an overlong line, and offers it and the headings to be put back', () => {
  const long = 'and so on '.repeat(21).trim();
  expect(read('## Friday', ...SHORT, long, 'a kite')).toMatchObject({
    topics: SHORT,
    notes: [
      { reason: 'heading' },
      { reason: 'too-long', detail: expect.stringContaining('line 5') },
      { reason: 'duplicate' },
    ],
    leftOut: [
      { line: 1, text: 'Friday', reason: 'heading' },
      { line: 5, text: long, reason: 'too-long' },
    ],
  });
});

it.each([
  [1, NAMES],
  ['all', NAMES.flatMap((name, at) => [name, SHORT[at]])],
  ['lines', ['Name,Topic', ...beside(NAMES, SHORT)]],
] as const)('takes column %s if the host says so', (column, topics) => {
  const file = Buffer.from(['Name,Topic', ...beside(NAMES, SHORT)].join('\n'));
  expect(readDeck(file, { column }).topics).toEqual(topics);
});

it('previews a part of a deck, however small', () => {
  expect(readDeck(Buffer.from('A kite'), { partial: true }).topics).toEqual(['A kite']);
});

it.each([
  ['gb18030', ['小时候的梦想', '第一次坐飞机', '最喜欢的老师']],
  ['big5hkscs', ['小時候的夢想', '第一次坐飛機', '最喜歡的老師']],
  ['cp932', ['子どもの頃の夢', '初めての飛行機', '好きな先生']],
  ['cp949', ['어릴 때의 꿈', '처음 탄 비행기', '좋아하는 선생님']],
  ['cp1251', ['Мечта детства', 'Первый полёт', 'Любимый учитель']],
  ['cp1250', ['Marzenie z dzieciństwa', 'Pierwsza podróż', 'Twój największy błąd']],
  ['cp1256', ['حلم الطفولة', 'أول رحلة', 'معلم لا ينسى']],
])('detects %s, and says so', (encoding, topics) => {
  const preview = readDeck(iconv.encode(topics.join('\r\n'), encoding));
  expect(preview).toMatchObject({ topics, encoding, notes: [{ reason: 'encoding' }] });
});

it('reads any encoding that the host can choose', () => {
  const topics = ['Déjà vu', 'Noël', 'Un rêve'];
  expect(readDeck(iconv.encode(topics.join('\r'), 'macintosh'), { encoding: 'mac-roman' }).topics).toEqual(topics);
  expect(Object.keys(CHOICES).filter((name) => !iconv.encodingExists(name))).toEqual([]);
});

it('says what it left out, and why', () => {
  const lines = ['Topic,Category', 'Café,Food', 'Geese,Pets', ',Pets', 'geese,Pets', 'Snow,Weather'];
  expect(readDeck(ENCODINGS['Windows-1252']!(lines.join('\n')))).toEqual({
    topics: ['Café', 'Geese', 'Snow'],
    notes: [
      { reason: 'heading', detail: 'Left out 1 heading: line 1 "Topic, Category".' },
      { reason: 'no-topic', detail: 'Left out 1 empty item: line 4.' },
      { reason: 'duplicate', detail: 'Left out 1 repeat: line 5 "geese".' },
      { reason: 'other-columns', detail: 'Took column 1, and left out the others.' },
      { reason: 'encoding', detail: expect.stringContaining('UTF-8') },
    ],
    leftOut: [{ line: 1, text: 'Topic, Category', reason: 'heading' }],
    column: 1,
    columns: [
      { number: 1, label: 'Topic' },
      { number: 2, label: 'Category' },
    ],
    encoding: 'cp1252',
  });
});

it('is not put off by the empty rows below a sheet, or by long remarks beside the topics', () => {
  const rows = each((topic, number) => `${quoted(topic)},${number} ${'remarks '.repeat(40)}`);
  expect(read(...rows, ',\n'.repeat(100_000)).topics).toEqual(TOPICS);
});

it("leaves out a column's name below the comments of an export", () => {
  expect(read('# Exported: 2025-10-23', '# Rows: 3', 'Conversation_Starters', ...TOPICS).topics).toEqual(TOPICS);
});

it('takes 5,000 topics, not counting repeats', () => {
  expect(read(...deckOf(5000), ...deckOf(10)).topics).toHaveLength(5000);
});

it.each([
  ['PK\x03\x04\x14\0', 'deck-not-text', '.xlsx or .docx'],
  ['\xd0\xcf\x11\xe0\xa1', 'deck-not-text', '.xls or .doc'],
  ['%PDF-1.7\nOne\nTwo', 'deck-not-text', 'a PDF'],
  ['{\\rtf1\nOne\nTwo', 'deck-not-text', 'rich text'],
  ['[\n"One",\n"Two",\n"Three"]', 'deck-not-text', 'JSON'],
  [`One\nTwo\x07\n${deckOf(20).join('\n')}`, 'deck-not-text', 'line 2 holds a control character'],
  ['One\nTwo\x07\nThree', 'deck-not-text', 'damaged'],
  ['One\nTwo\0\nThree', 'deck-not-text', 'damaged'],
  ['', 'deck-too-small', 'it has 0 topics'],
  ['Topic\nOne\nTwo\ntwo', 'deck-too-small', 'it has 2 topics, and each round needs 3'],
  [deckOf(5001).join('\n'), 'deck-too-large', 'has 5,001 topics. A deck holds at most 5,000'],
  ['a\n'.repeat(60_000), 'deck-too-large', 'more than 20,000 lines'],
  [`${'a'.repeat(999)}\n`.repeat(1600), 'deck-too-large', 'more than 1,500,000 characters'],
  [`One\n\n${'long '.repeat(41)}\nTwo`, 'topic-too-long', 'line 3'],
  ['a,1\nb,2\n"c,3\nd,4\ne,5', 'deck-unreadable', 'line 3 is never closed'],
])('refuses bad file %# and names the cause', (content, code, cause) => {
  const refusal = refusalOf(() => readDeck(Buffer.from(content, 'latin1')));
  expect(refusal).toEqual({ status: 400, code, detail: expect.stringContaining(cause) });
});

it('answers any bytes with a refusal, or with topics that a table accepts as they are', () => {
  const pieces = [
    '"',
    '""',
    ',',
    ', ',
    ';',
    '\t',
    '\n',
    '\n',
    '\r',
    ' ',
    '1. ',
    '- ',
    '# ',
    'sep=',
    'Topic',
    '\u202e',
    ':',
  ];
  const soup = fc.array(fc.oneof(fc.constantFrom(...pieces), fc.string({ unit: 'grapheme' }), fc.string()), {
    maxLength: 60,
    size: 'max',
  });
  const encoded = fc.tuple(soup, fc.constantFrom(...Object.values(ENCODINGS))).map(([parts, to]) => to(parts.join('')));
  let accepted = 0;
  fc.assert(
    fc.property(fc.oneof(fc.uint8Array({ maxLength: 200 }), { arbitrary: encoded, weight: 4 }), (bytes) => {
      let deck: readonly string[] = [];
      if (refusalOf(() => (deck = readDeck(bytes).topics))) return;
      const table = TestTable.lobby(pantsOnFire, { players: 1, options: { deck, rounds: 1 } });
      expect([...table.texts.values()]).toEqual([deck.join('\n')]);
      accepted++;
    }),
    { seed: 7, numRuns: 1500 },
  );
  expect(accepted).toBeGreaterThan(200);
});
