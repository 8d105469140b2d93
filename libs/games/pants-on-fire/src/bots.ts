import type { Bots, BotView } from '@bluffhouse/engine';
import { pantsOnFireFacts } from './facts.js';
import { MAX_BET, STORIES_PER_TURN } from './limits.js';
import type { Move } from './moves.js';
import type { OptionsView } from './options.js';
import { ENDINGS, INCIDENTS, OPENINGS } from './stock-stories.js';
import type { StateView } from './view-schema.js';

type Random = () => number;

const below = (bound: number, random: Random): number => Math.floor(random() * bound);

function pickThree(choices: readonly string[], random: Random): string[] {
  const left = [...choices];
  return Array.from({ length: STORIES_PER_TURN }).flatMap(() => left.splice(below(left.length, random), 1));
}

/** One of the six patterns with both a true and a false, each as likely. */
function mixedChoices(random: Random): boolean[] {
  const bits = 1 + below(6, random);
  return [1, 2, 4].map((bit) => (bits & bit) !== 0);
}

/** The marks are drawn apart from the words, so knowing the stock stories by heart gives nothing away. */
function stockStories(random: Random): Move<'TellStories'>['stories'] {
  const parts = [OPENINGS, INCIDENTS, ENDINGS].map((choices) => pickThree(choices, random));
  return mixedChoices(random).map((truth, story) => ({ text: parts.map((part) => part[story]).join(' '), truth }));
}

function choose({ state, options, you, turn, round }: BotView<OptionsView, StateView>, random: Random): Move {
  switch (state.phase) {
    case 'writing':
      return { type: 'TellStories', round, topicsTurn: state.topicsTurn, stories: stockStories(random) };
    case 'telling':
      return { type: 'OpenVote', turn };
    case 'voting': {
      const votes = mixedChoices(random);
      if (options.scoring === 'basic') return { type: 'CastVote', turn, votes };
      return { type: 'CastVote', turn, votes, bets: votes.map(() => 1 + below(MAX_BET, random)) };
    }
    default: {
      const others = state.mostFun?.candidates.filter((seat) => seat !== you) ?? [];
      const seat = others[below(others.length, random)];
      if (seat === undefined) throw new Error(`A bot has nothing to decide in the phase ${state.phase}.`);
      return { type: 'VoteMostFun', turn, seat };
    }
  }
}

export const bots: Bots<OptionsView, StateView, Move> = {
  levels: pantsOnFireFacts.botLevels,
  standIn: null,
  choose: (_level, view, random) => choose(view, random),
};
