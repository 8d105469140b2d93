import type { PlayerGameStats } from '@bluffhouse/contracts';
import type { DiceCounter } from '@bluffhouse/liars-dice';
import type { ReactNode } from 'react';
import { Columns, type Column } from '../../charts/columns';
import { Rates } from '../../charts/rates';
import { plural } from '../../lib/words';

const HAND_SIZES = [5, 4, 3, 2, 1];
const ODDS_BANDS = ['0–19%', '20–39%', '40–59%', '60–79%', '80%+'];

export function Charts({ stats }: { stats: PlayerGameStats }): ReactNode {
  const of = (counter: DiceCounter): number => stats.counters[counter] ?? 0;
  const calls = of('bluffCalls') + of('spotOnCalls');
  const byDice = HAND_SIZES.map((dice): Column => {
    const bids = of(`bidsWith${dice}`);
    const values = [bids ? (100 * of(`bluffsWith${dice}`)) / bids : null];
    return { label: String(dice), values, detail: plural(bids, 'bid') };
  });
  const byOdds = ODDS_BANDS.map((label, band): Column => {
    const made = of(`callsInBand${band}`);
    // The odds are summed in thousandths.
    const values = [of(`oddsInBand${band}`) / 10, 100 * of(`rightCallsInBand${band}`)];
    return { label, values: values.map((sum) => (made ? sum / made : null)), detail: plural(made, 'call') };
  });
  return (
    <>
      <Rates
        title="Bluffs"
        meaning="Bids that the dice did not bear out, and how many went uncaught."
        sample={[of('bids'), 'bid']}
        empty="No bids yet."
        rates={[
          { label: 'Bids that were bluffs', part: of('bluffs'), whole: of('bids'), ink: 'ember' },
          { label: 'Bluffs that got through', part: of('bluffsThrough'), whole: of('bluffs') },
        ]}
      />
      <Rates
        title="Calls"
        meaning="How often a call was right when the cups came up."
        sample={[calls, 'call']}
        empty="No calls yet."
        rates={[
          { label: 'Right to call bluff', part: of('rightBluffCalls'), whole: of('bluffCalls'), ink: 'mint' },
          { label: 'Right to call spot on', part: of('rightSpotOnCalls'), whole: of('spotOnCalls'), ink: 'mint' },
        ]}
      />
      <Columns
        title="Bluffs by dice left"
        meaning="The share of bids that were bluffs, as the hand shrinks."
        sample={[of('bids'), 'bid']}
        empty="No bids yet."
        axis="Dice in hand"
        percentages
        series={[{ name: 'Bluffs', ink: 'ember' }]}
        columns={byDice}
      />
      <Columns
        title="Calls against the odds"
        meaning="Green above grey means reading people better than the dice alone would."
        sample={[calls, 'call']}
        empty="No calls yet."
        axis="Chance of the call"
        percentages
        series={[
          { name: 'The odds', ink: 'pale' },
          { name: 'Was right', ink: 'mint' },
        ]}
        columns={byOdds}
      />
    </>
  );
}
