// Nobody can say what the odds on a story are. Only a ballot that the rules themselves doom is a long shot.
import { sum, type Counters, type FinishedGame, type SeatPlay, type ThrownGamesTest } from '@bluffhouse/engine';
import type { PantsOnFireTypes } from './game.js';
import { STORIES_PER_TURN } from './limits.js';
import { allAlike } from './scoring.js';
import { seatsOf } from './state.js';

function plays({ state }: FinishedGame<PantsOnFireTypes>): SeatPlay[] {
  return seatsOf(state).map((seat) => {
    const cast = state.reveals.flatMap(({ round, marks, ballots }) => {
      const votes = ballots[seat]?.votes;
      return votes ? [{ round, votes, right: votes.filter((vote, story) => vote === marks[story]).length }] : [];
    });
    return {
      occasions: cast.length,
      longShots: cast
        .filter(({ votes }) => allAlike(votes))
        .map(({ round, votes }) => ({ round, detail: { vote: Number(votes[0]) } })),
      figures: { votes: STORIES_PER_TURN * cast.length, right: sum(cast.map(({ right }) => right)) },
    };
  });
}

export const thrownGames: ThrownGamesTest<PantsOnFireTypes> = {
  plays,
  describe: ({ vote }, mover) => `${mover} voted all three stories ${vote ? 'true' : 'false'}, which cannot score.`,
  summarise: ({ votes = 0, right = 0 }: Counters) =>
    votes === 0 ? 'Cast no vote.' : `Right votes: ${right} of ${votes}.`,
  caution: 'Guessing gets half of the votes right, but friends know each other’s stories, so no figure here is proof.',
};
