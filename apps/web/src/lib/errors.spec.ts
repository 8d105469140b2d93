import { ProblemError } from '@bluffhouse/client';
import { parseInput } from '@bluffhouse/contracts';
import { pantsOnFire } from '@bluffhouse/pants-on-fire';
import { z } from 'zod';
import { besideField, messageOf } from './errors';

/** What a page gets when the server checks this input. */
function refusalOf(schema, input) {
  try {
    parseInput(schema, input);
  } catch ({ status, code, message, errors }) {
    return new ProblemError({ type: 'about:blank', title: 'Bad Request', status, code, detail: message, errors });
  }
  throw new Error('It was accepted.');
}

const [tellStories] = pantsOnFire.schemas.moves;
const tell = (...texts) => ({ type: 'TellStories', round: 1, stories: texts.map((text) => ({ text, truth: true })) });
const { optionsInput } = pantsOnFire.schemas;

it.each([
  [tellStories, tell('\u200b', 'b', '\u2800'), 'Story 1 must not be blank. Story 3 must not be blank.'],
  [optionsInput, { deck: ['a', 'b'.repeat(201)] }, 'Topic 2 must be at most 200 characters.'],
  [optionsInput, { deck: Array(5001).fill('a') }, 'A deck holds at most 5,000 topics.'],
  [optionsInput, { firstStoryteller: 'Ann' }, 'The first storyteller is not valid.'],
  [optionsInput, { rounds: 11 }, 'The number of rounds is not valid.'],
  [optionsInput, { colour: 'red' }, 'That is not valid.'],
  [z.object({ playerId: z.uuid() }), { playerId: 'x' }, 'The player is not valid.'],
])('words refusal %# for a player', (schema, input, message) => {
  expect(messageOf(refusalOf(schema, input))).toBe(message);
});

it("keeps the validator's own words from beside a field too", () => {
  const [fault] = refusalOf(z.object({ name: z.string().max(2) }), { name: 'long' }).problem.errors;
  expect(besideField(fault)).toBe('That is not valid.');
});
