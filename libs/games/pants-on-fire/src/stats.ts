import { FactSheet, sum, type FinishedGame, type GameStats, type SeatFacts } from '@bluffhouse/engine';
import type { Reveal } from './events.js';
import type { PantsOnFireTypes } from './game.js';
import type { Ballot } from './scoring.js';

const COUNTERS = [
  // As the storyteller, counted in votes.
  ...['votesOnLies', 'liesBelieved', 'votesOnTruths', 'truthsDoubted'],
  // As a voter.
  ...['liesHeard', 'liesCaught', 'truthsHeard', 'truthsTrusted', 'ballots', 'perfectBallots'],
  // In advanced scoring.
  ...['betBallots', 'chipsBet', 'chipsWon', 'chipsLost'],
] as const;
export type PantsCounter = (typeof COUNTERS)[number];

type Sheet = FactSheet<PantsCounter>;

function countVotes(sheet: Sheet, { storyteller, marks }: Reveal, voter: number, { votes }: Ballot): void {
  marks.forEach((truth, story) => {
    const isRight = votes[story] === truth;
    sheet.add(storyteller, truth ? 'votesOnTruths' : 'votesOnLies');
    sheet.add(storyteller, truth ? 'truthsDoubted' : 'liesBelieved', !isRight);
    sheet.add(voter, truth ? 'truthsHeard' : 'liesHeard');
    sheet.add(voter, truth ? 'truthsTrusted' : 'liesCaught', isRight);
    sheet.tryToFool(storyteller, voter, !isRight);
  });
  const isPerfect = marks.every((truth, story) => votes[story] === truth);
  sheet.add(voter, 'ballots');
  sheet.add(voter, 'perfectBallots', isPerfect);
}

/** Counts the chips that really moved, since a voter pays no more than they hold. Bonuses are no return on a bet. */
function countBets(sheet: Sheet, { movements }: Reveal, voter: number, bets: readonly number[]): void {
  sheet.add(voter, 'betBallots');
  sheet.add(voter, 'chipsBet', sum(bets));
  for (const { reason, from, to, amount } of movements) {
    if (reason === 'correct-votes' && to === voter) sheet.add(voter, 'chipsWon', amount);
    if (reason === 'wrong-bets' && from === voter) sheet.add(voter, 'chipsLost', amount);
  }
}

/** Nobody ever writes or votes for a player, so whatever was revealed is their own. */
function facts({ state, rulings }: FinishedGame<PantsOnFireTypes>): SeatFacts[] {
  const sheet: Sheet = new FactSheet(state.chips.length);
  const voided = rulings.filter(({ ruling }) => ruling.outcome === 'void-turn');
  for (const reveal of state.reveals) {
    if (voided.some(({ round, ruling }) => round === reveal.round && ruling.seat === reveal.storyteller)) continue;
    reveal.ballots.forEach((ballot, voter) => {
      if (ballot) countVotes(sheet, reveal, voter, ballot);
      if (ballot?.bets) countBets(sheet, reveal, voter, ballot.bets);
    });
  }
  return sheet.seats;
}

export const stats: GameStats<PantsOnFireTypes> = {
  counters: COUNTERS,
  facts,
  variations: [
    { id: 'advanced', title: 'Advanced scoring', isOn: (options) => options.scoring === 'advanced' },
    { id: 'aloud', title: 'Told aloud', isOn: (options) => options.telling === 'aloud' },
    { id: 'goofs', title: 'Goofs scored', isOn: (options) => options.goofs === 'score' },
    { id: 'box', title: 'Boxed supply', isOn: (options) => options.supply === 'box' },
    { id: 'deck', title: 'Own deck', isOn: (options) => options.deck !== null },
    { id: 'rounds', title: 'Set rounds', isOn: (options) => options.rounds !== null },
  ],
};
