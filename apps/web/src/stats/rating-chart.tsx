import { STARTING_RATING, type PlayerGameStats } from '@bluffhouse/contracts';
import type { ReactElement, ReactNode } from 'react';
import { Area, AreaChart, CartesianGrid, ReferenceDot, XAxis, YAxis } from 'recharts';
import { AXIS, Figure, GRID, INK } from '../charts/figure';
import { shortDate } from './words';

const MOST_DOTS = 20;

/** Round numbers that take in every rating, in about four steps. */
function scaleOf(ratings: readonly number[]): number[] {
  const [least, most] = [Math.min(...ratings), Math.max(...ratings)];
  const step = [25, 50, 100, 200, 250].find((each) => (most - least) / each <= 4) ?? 500;
  const first = Math.floor(least / step);
  return Array.from({ length: Math.floor(most / step) - first + 2 }, (_, index) => (first + index) * step);
}

function RulingMark({ x = 0, y = 0 }: { x?: number; y?: number }): ReactElement<SVGElement> {
  return <path d={`M${x} ${y - 7}l7 7-7 7-7-7z`} fill={INK.ember} stroke="#04100b" strokeWidth={1.5} />;
}

export function RatingChart({ stats: { ratings, ratedGames } }: { stats: PlayerGameStats }): ReactNode {
  const points = [
    { label: 'Start', rating: STARTING_RATING, ruling: false },
    ...ratings.map(({ at, rating, ruling }) => ({ label: shortDate(at), rating, ruling })),
  ];
  const rulings = points.flatMap(({ rating, ruling }, step) => (ruling ? [{ step, rating }] : []));
  const scale = scaleOf(points.map(({ rating }) => rating));
  const lastOfEachDay = points.flatMap(({ label }, step) => (label === points[step + 1]?.label ? [] : [step]));
  return (
    <Figure
      title="Rating over time"
      meaning="It rises most for beating strong players, and settles as games add up. Voided games are left out."
      sample={[ratedGames, 'rated game']}
      empty="No rated games yet. A game is rated when everyone at the table has an account."
      table={[
        ['When', 'Rating'],
        ...points.map(({ label, rating, ruling }) => [ruling ? `${label}, by a ruling` : label, String(rating)]),
      ]}
      className="md:col-span-2"
    >
      <AreaChart
        responsive
        data={points.map(({ rating }, step) => ({ step, rating }))}
        width="100%"
        height={200}
        margin={{ top: 8, right: 18, bottom: 0, left: 0 }}
        accessibilityLayer={false}
      >
        <defs>
          <linearGradient id="rating-glow" x2="0" y2="1">
            <stop stopColor={INK.brass} stopOpacity={0.35} />
            <stop offset="1" stopColor={INK.brass} stopOpacity={0} />
          </linearGradient>
        </defs>
        <CartesianGrid {...GRID} />
        <XAxis
          {...AXIS}
          dataKey="step"
          type="number"
          domain={[0, 'dataMax']}
          ticks={lastOfEachDay}
          tickFormatter={(step: number) => points[step]?.label ?? ''}
          interval="preserveStartEnd"
          minTickGap={24}
          height={24}
          tickMargin={6}
        />
        <YAxis {...AXIS} width={40} ticks={scale} domain={[Math.min(...scale), Math.max(...scale)]} />
        <Area
          dataKey="rating"
          stroke={INK.brass}
          strokeWidth={2.5}
          fill="url(#rating-glow)"
          dot={points.length <= MOST_DOTS && { r: 3, fill: INK.brass, fillOpacity: 1 }}
          isAnimationActive={false}
        />
        {rulings.map(({ step, rating }) => (
          <ReferenceDot key={step} x={step} y={rating} shape={({ cx, cy }) => <RulingMark x={cx} y={cy} />} />
        ))}
      </AreaChart>
      {rulings.length > 0 && (
        <p className="mt-1 flex items-center justify-center gap-1.5 text-xs text-muted">
          <svg viewBox="-8 -8 16 16" className="size-4">
            <RulingMark x={0} y={0} />
          </svg>
          A ruling changed the result of an earlier game
        </p>
      )}
    </Figure>
  );
}
