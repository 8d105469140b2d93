import type { FlagDetail } from '@bluffhouse/contracts';
import type { ReactNode } from 'react';
import { CartesianGrid, Line, LineChart, ReferenceLine, XAxis, YAxis } from 'recharts';
import { AXIS, Figure, GRID, INK } from '../../charts/figure';
import { dateAndTime } from '../../lib/words';
import { oddsInWords, powerOfTen } from './odds';

const MOST_DOTS = 30;
const STEPS = 4;

export function EvidenceChart({ flag: { games, threshold } }: { flag: FlagDetail }): ReactNode {
  const points = games.map(({ number, oneIn }) => ({ number, exponent: Math.log10(oneIn) }));
  if (points[0]?.number === 1) points.unshift({ number: 0, exponent: 0 });
  const flagLevel = Math.log10(threshold);
  const step = Math.ceil(Math.max(flagLevel, ...points.map(({ exponent }) => exponent)) / STEPS);
  const rows = games.map(({ number, endedAt, oneIn }) => [String(number), dateAndTime(endedAt), oddsInWords(oneIn)]);
  return (
    <Figure
      title="The evidence, game by game"
      meaning={`How rare it would be among honest pairs, after each game. The dashed line, ${oddsInWords(threshold)}, raises a flag.`}
      sample={[games.length, 'game']}
      empty="The games behind this flag are not in the read model now."
      table={[['Game', 'Ended', 'Honest pairs, at most'], ...rows]}
    >
      <LineChart
        responsive
        data={points}
        width="100%"
        height={200}
        margin={{ top: 10, right: 12, bottom: 0, left: 0 }}
        accessibilityLayer={false}
      >
        <CartesianGrid {...GRID} />
        <XAxis {...AXIS} dataKey="number" interval="equidistantPreserveStart" minTickGap={16} height={24} />
        <YAxis
          {...AXIS}
          width={44}
          domain={[0, STEPS * step]}
          ticks={Array.from({ length: STEPS + 1 }, (_, index) => index * step)}
          tickFormatter={powerOfTen}
        />
        <ReferenceLine y={flagLevel} stroke={INK.ember} strokeDasharray="5 4" />
        <Line
          dataKey="exponent"
          stroke={INK.brass}
          strokeWidth={2.5}
          dot={games.length <= MOST_DOTS && { r: 3, fill: INK.brass }}
          isAnimationActive={false}
        />
      </LineChart>
      <p className="mt-1 text-center text-xs text-muted">Games together</p>
    </Figure>
  );
}
