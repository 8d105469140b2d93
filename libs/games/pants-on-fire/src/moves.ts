import { seatSchema, turnSchema, typedText } from '@bluffhouse/contracts';
import { z } from 'zod';
import { MAX_BET, MAX_STORY_CHARACTERS, MIN_BET, STORIES_PER_TURN } from './limits.js';

const threeOf = <Item extends z.ZodType>(item: Item): z.ZodArray<Item> =>
  z.array(item).length(STORIES_PER_TURN, 'Must be three, one for each topic');

const emptyNote = z.string().trim().max(0, { abort: true }).describe('Only with `telling: "aloud"`.');
const storySchema = z.strictObject({
  text: z.union([emptyNote, typedText(MAX_STORY_CHARACTERS, 'many-lines')], 'Must be text'),
  truth: z.boolean(),
});

const BET_RANGE = `Must be a whole number from ${MIN_BET} to ${MAX_BET}`;
const betSchema = z.int(BET_RANGE).min(MIN_BET, BET_RANGE).max(MAX_BET, BET_RANGE);

export const moveSchemas = [
  z.strictObject({
    type: z.literal('TellStories'),
    round: z.int().min(1),
    // Not `turn`, which goes up with each storyteller while the others may still revise.
    topicsTurn: z
      .int()
      .min(0)
      .optional()
      .describe("The view's `state.topicsTurn`. If given, stories for topics that were since redrawn are refused."),
    stories: threeOf(storySchema),
  }),
  z
    .strictObject({ type: z.literal('KeepWriting') })
    .describe('Says that you are still typing, so that the clocks you missed do not mark you as away.'),
  z.strictObject({
    type: z.literal('RedrawTopic'),
    turn: turnSchema,
    index: z
      .int()
      .min(0)
      .max(STORIES_PER_TURN - 1)
      .describe('The place of the topic in `state.topics`, from 0.'),
  }),
  z.strictObject({ type: z.literal('OpenVote'), turn: turnSchema }),
  z.strictObject({
    type: z.literal('CastVote'),
    turn: turnSchema,
    votes: threeOf(z.boolean()),
    bets: threeOf(betSchema).optional().describe('Only in advanced scoring; 1 each if left out.'),
  }),
  z.strictObject({ type: z.literal('VoteMostFun'), turn: turnSchema, seat: seatSchema }),
] as const;

type AnyMove = z.infer<(typeof moveSchemas)[number]>;
export type Move<Type extends AnyMove['type'] = AnyMove['type']> = Extract<AnyMove, { type: Type }>;
