import { codeInLink, idInLink } from './links';

const ID = '25b4bb47-7cda-41fd-8a38-58e28fe56f2f';

test.each([
  ['code=abc234', 'ABC234'],
  ['code=ABC+234.', 'ABC234'],
  ['code=ABC234)!', 'ABC234'],
  ['code=ABC234”', 'ABC234'],
  ['code=.', null],
  ['', null],
])('the code in ?%s is %s', (query, code) => {
  expect(codeInLink(new URLSearchParams(query))).toBe(code);
});

test.each([
  [`id=${ID.toUpperCase()}`, ID],
  [`id=${ID}.`, ID],
  [`id=${ID.slice(0, -1)}`, null],
  ['', null],
])('the id in ?%s is %s', (query, id) => {
  expect(idInLink(new URLSearchParams(query))).toBe(id);
});
