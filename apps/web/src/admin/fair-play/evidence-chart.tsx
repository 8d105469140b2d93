import type { SharedHandsDetail } from '@bluffhouse/contracts';
import type { ReactNode } from 'react';
import { Figure } from '../../charts/figure';
import { dateAndTime } from '../../lib/words';
import { GrowthLine } from './growth-line';
import { oddsInWords, powerOfTen } from './odds';

const STEPS = 4;

export function EvidenceChart({ flag: { games, threshold } }: { flag: SharedHandsDetail }): ReactNode {
  const points = games.map(({ number, oneIn }) => ({ number, value: Math.log10(oneIn) }));
  const flagLevel = Math.log10(threshold);
  const step = Math.ceil(Math.max(flagLevel, ...points.map(({ value }) => value)) / STEPS);
  const ticks = Array.from({ length: STEPS + 1 }, (_, index) => index * step);
  const rows = games.map(({ number, endedAt, oneIn }) => [String(number), dateAndTime(endedAt), oddsInWords(oneIn)]);
  return (
    <Figure
      title="The evidence, game by game"
      meaning={`How rare it would be among honest pairs, after each game. The dashed line, ${oddsInWords(threshold)}, raises a flag.`}
      sample={[games.length, 'game']}
      isExact
      empty="The games behind this flag are not in the read model now."
      table={[['Game', 'Ended', 'Honest pairs, at most'], ...rows]}
    >
      <GrowthLine
        points={points}
        axis={{ domain: [0, STEPS * step], ticks, tickFormatter: powerOfTen }}
        threshold={flagLevel}
        caption="Games together"
      />
    </Figure>
  );
}
