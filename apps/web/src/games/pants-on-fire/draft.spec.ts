import { differsFrom, faultOf, fitToTopics } from './draft';

const RULES = { telling: 'written', goofs: 'refuse' } as const;
const story = (text: string, truth: boolean | null, topic = 'Geese') => ({ topic, text, truth });

it('keeps the words written for a swapped topic, but not their mark', () => {
  const draft = [story('Kept', true, 'A'), story('Stale', false, 'B'), story(' ', true, 'C')];
  expect(fitToTopics(draft, ['A', 'X', 'Y'])).toEqual([draft[0], story('Stale', null, 'B'), story('', null, 'Y')]);
});

it('knows a draft that holds something new from one that does not', () => {
  expect(differsFrom([story(' ', null)], null)).toBe(false);
  expect(differsFrom([story('', false)], null)).toBe(true);
  expect(differsFrom([story('Told ', true)], [story('Told', true)])).toBe(false);
  expect(differsFrom([story('Told', false)], [story('Told', true)])).toBe(true);
  expect(differsFrom([story('Retold', true)], [story('Told', true)])).toBe(true);
});

it.each([
  [story('👨‍👩‍👧'.repeat(1000), false), RULES, undefined],
  [story('a'.repeat(1003), false), RULES, 'Story 3 is too long, by 3.'],
  [story(' ', false), RULES, 'Story 3 is still empty.'],
  [story('', false), { ...RULES, telling: 'aloud' }, undefined],
  [story('c', null), RULES, 'Mark story 3 true or false.'],
  [story('c', true), RULES, 'At least one story must be true, and one false.'],
  [story('c', true), { ...RULES, goofs: 'score' }, undefined],
] as const)('finds what the table would refuse in draft %#', (third, rules, message) => {
  expect(faultOf([story('a', true), story('b', true), third], rules)?.message).toBe(message);
});
