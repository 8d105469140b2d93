import type { PlayerGameStats } from '@bluffhouse/contracts';
import type { PantsCounter } from '@bluffhouse/pants-on-fire';
import type { ReactNode } from 'react';
import { Rates } from '../../charts/rates';
import { plural, signed } from '../../lib/words';

export function Charts({ stats }: { stats: PlayerGameStats }): ReactNode {
  const of = (counter: PantsCounter): number => stats.counters[counter] ?? 0;
  const votes = of('liesHeard') + of('truthsHeard');
  const net = of('chipsWon') - of('chipsLost');
  return (
    <>
      <Rates
        title="As the storyteller"
        meaning="How often the table voted the wrong way. Higher is harder to read."
        sample={[of('votesOnLies') + of('votesOnTruths'), 'vote']}
        empty="No stories have been voted on yet."
        rates={[
          { label: 'Lies believed', part: of('liesBelieved'), whole: of('votesOnLies'), ink: 'ember' },
          { label: 'Truths doubted', part: of('truthsDoubted'), whole: of('votesOnTruths') },
        ]}
      />
      <Rates
        title="As a voter"
        meaning="Tossing a coin gets half the votes right, and one ballot in eight perfect."
        sample={[of('ballots'), 'ballot']}
        empty="No ballots yet."
        rates={[
          { label: 'Votes that were right', part: of('liesCaught') + of('truthsTrusted'), whole: votes, ink: 'mint' },
          { label: 'Lies caught', part: of('liesCaught'), whole: of('liesHeard'), ink: 'mint' },
          { label: 'Truths trusted', part: of('truthsTrusted'), whole: of('truthsHeard'), ink: 'mint' },
          { label: 'Perfect ballots', part: of('perfectBallots'), whole: of('ballots') },
        ]}
      />
      <Rates
        title="Returns on bets"
        meaning="What became of the chips bet in advanced scoring, bonuses aside."
        sample={[of('betBallots'), 'ballot']}
        empty="No bets yet. They come with advanced scoring."
        lead={
          <p className="mb-3 text-sm text-muted">
            <span className="font-display text-3xl font-semibold text-ivory">{signed(net)}</span> on{' '}
            {plural(of('chipsBet'), 'chip')} bet
          </p>
        }
        rates={[
          { label: 'Chips won', part: of('chipsWon'), whole: of('chipsBet'), ink: 'mint' },
          { label: 'Chips paid out', part: of('chipsLost'), whole: of('chipsBet'), ink: 'ember' },
        ]}
      />
      <Rates
        title="Fooled most by"
        meaning="The storytellers who drew the most wrong votes."
        sample={[stats.fooledBy.reduce((total, { tries }) => total + tries, 0), 'vote']}
        empty="Nobody yet. Bots do not count."
        rates={stats.fooledBy.map(({ name, fooled, tries }) => ({
          label: name,
          part: fooled,
          whole: tries,
          ink: 'ember',
        }))}
      />
    </>
  );
}
