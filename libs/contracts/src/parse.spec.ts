import { z } from 'zod';
import { parseInput } from './parse.js';

const schema = z.strictObject({
  name: z.string().min(1, 'Must not be blank'),
  stories: z.array(z.strictObject({ text: z.string('Mind: this needs words.') })),
});

function errorsOf(input: unknown) {
  try {
    parseInput(schema, input);
  } catch (error) {
    return error.errors;
  }
}

it('lists each faulty field with a message of its own', () => {
  expect(errorsOf({ name: '', stories: [{ text: 'a', odd: 1 }, {}] })).toEqual([
    { path: 'name', message: 'Must not be blank.' },
    { path: 'stories.0', message: 'Unknown field "odd".' },
    { path: 'stories.1.text', message: 'Mind: this needs words.' },
  ]);
});

it('keeps the list small, however bad the input', () => {
  expect(errorsOf({ name: 'Ada', stories: Array(500).fill({}) })).toHaveLength(20);
  const keys = Object.fromEntries(Array.from({ length: 500 }, (_, index) => [`${index}`.padEnd(900, 'x'), 1]));
  expect(JSON.stringify(errorsOf({ name: 'Ada', stories: [], ...keys })).length).toBeLessThan(250);
});
