import { seatSchema } from '@bluffhouse/contracts';
import { z } from 'zod';
import { MOVEMENT_REASONS } from './scoring.js';
import { PHASES } from './state.js';

const seats = z.array(seatSchema);
const texts = z.array(z.string());
const counts = z.array(z.int().min(0));
const supply = z.int().min(0).nullable().describe('The points left in the box; null if the supply is endless.');

const ballotSchema = z.object({
  votes: z.array(z.boolean()),
  bets: counts.nullable().describe('Null in basic scoring.'),
});

const storiesSchema = z
  .array(z.object({ text: z.string(), truth: z.boolean() }))
  .describe('Empty in the replay of a live game, while they are untold.');

const revealSchema = z.object({
  round: z.int(),
  turn: z.int().describe('The turn of its vote.'),
  storyteller: seatSchema,
  topics: texts,
  stories: texts.describe('Empty if they were told aloud.'),
  marks: z.array(z.boolean()),
  ballots: z.array(ballotSchema.nullable()).describe('By seat; null for the storyteller and anyone who cast none.'),
  goof: z.boolean(),
  movements: z
    .array(
      z.object({
        reason: z.enum(MOVEMENT_REASONS),
        from: seatSchema.nullable(),
        to: seatSchema.nullable(),
        amount: z.int().min(1),
      }),
    )
    .describe('In the order that they happen. Null stands for the supply.'),
  chips: counts.describe('By seat, after the movements.'),
  supply,
});

const mostFunSchema = z.object({
  candidates: seats,
  yourVote: seatSchema.nullable(),
  tally: counts.nullable().describe('Votes received, by seat; null until the vote closes.'),
  winners: seats.nullable().describe('Null until the vote closes; empty if the tie went away meanwhile.'),
});

export const stateViewSchema = z.object({
  phase: z.enum(PHASES).describe('`telling` is only for stories told aloud; `between` shows only in a replay.'),
  rounds: z.int(),
  topics: texts,
  topicsTurn: z.int().describe('The turn in which the topics last changed.'),
  writingRestarted: z.boolean().describe("Whether this round's writing clock has started again, as it does once."),
  canRedraw: z.boolean().describe("Whether the host, or a tournament's director, may swap a topic now."),
  order: seats.describe('The order of telling, in every round.'),
  called: seats.describe('The seats whose turn to tell has come this round.'),
  skipped: seats.describe('Those of them who were passed over.'),
  storyteller: seatSchema.nullable(),
  stories: texts.describe("The storyteller's three texts; empty if they are told aloud."),
  written: z.array(z.boolean()).describe('By seat, for this round.'),
  voted: z.array(z.boolean()).describe('By seat, for the open vote on stories or on who had the most fun.'),
  chips: counts,
  supply,
  yourStories: storiesSchema.nullable(),
  canWrite: z.boolean().describe('Whether you may still write or revise this round.'),
  yourBallot: ballotSchema.nullable(),
  lastReveal: revealSchema.nullable(),
  mostFun: mostFunSchema.nullable(),
  secrets: z
    .array(
      z.object({
        stories: storiesSchema.nullable(),
        ballot: ballotSchema.nullable(),
        mostFunVote: seatSchema.nullable(),
      }),
    )
    .optional()
    .describe('By seat. Only in a replay that sees everything.'),
});

export type StateView = z.infer<typeof stateViewSchema>;
export type RevealView = z.infer<typeof revealSchema>;
export type BallotView = z.infer<typeof ballotSchema>;
export type StoryView = NonNullable<StateView['yourStories']>[number];
