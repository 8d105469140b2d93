import { directionForInput, directionOf } from './direction';

it.each([
  ['BBC أجرت معي مقابلة في لندن', 'rtl'],
  ['BBC عربي', 'rtl'],
  ['שלום is the only Hebrew that I know', 'ltr'],
  ['انظر https://example.com/a/long/path', 'rtl'],
  ['I said "no"!', 'ltr'],
  ['你好', 'ltr'],
  ['12:30 🎲', null],
])('runs %j as %s', (text, direction) => expect(directionOf(text)).toBe(direction));

it.each([
  ['BBC أجرت معي مقابلة\n\n2019', 'rtl'],
  ['قصة قصيرة\nAn English line.', 'auto'],
  ['', 'auto'],
])('types %j as %s', (text, direction) => expect(directionForInput(text)).toBe(direction));
