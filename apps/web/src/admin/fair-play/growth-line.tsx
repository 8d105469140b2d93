import type { ReactNode } from 'react';
import { CartesianGrid, Line, LineChart, ReferenceLine, XAxis, YAxis } from 'recharts';
import { AXIS, GRID, INK } from '../../charts/figure';

const MOST_DOTS = 30;

interface GrowthLineProps {
  /** The value after each game. If the first is there, the line starts from 0 before it. */
  points: readonly { number: number; value: number }[];
  axis: { tickFormatter: (value: number) => string; domain?: [number, number]; ticks?: number[] };
  threshold?: number;
  caption: string;
}

export function GrowthLine({ points, axis, threshold, caption }: GrowthLineProps): ReactNode {
  return (
    <>
      <LineChart
        responsive
        data={points[0]?.number === 1 ? [{ number: 0, value: 0 }, ...points] : [...points]}
        width="100%"
        height={200}
        margin={{ top: 10, right: 12, bottom: 0, left: 0 }}
        accessibilityLayer={false}
      >
        <CartesianGrid {...GRID} />
        <XAxis {...AXIS} dataKey="number" interval="equidistantPreserveStart" minTickGap={16} height={24} />
        <YAxis {...AXIS} width={52} {...axis} />
        {threshold !== undefined && <ReferenceLine y={threshold} stroke={INK.ember} strokeDasharray="5 4" />}
        <Line
          dataKey="value"
          stroke={INK.brass}
          strokeWidth={2.5}
          dot={points.length <= MOST_DOTS && { r: 3, fill: INK.brass }}
          isAnimationActive={false}
        />
      </LineChart>
      <p className="mt-1 text-center text-xs text-muted">{caption}</p>
    </>
  );
}
