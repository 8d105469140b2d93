import type { ReactNode } from 'react';
import { Bar, BarChart, XAxis, YAxis } from 'recharts';
import { numeral, percent } from '../lib/words';
import { Figure, INK, type Captions, type Ink } from './figure';

export interface Rate {
  readonly label: string;
  readonly part: number;
  readonly whole: number;
  readonly ink?: Ink;
}

const ROW_HEIGHT = 48;
const BAR_HEIGHT = 10;

/** A bar from 0 to 100% for each rate. The words sit above the bars, so a phone's whole width is left for both. */
export function Rates({
  rates,
  lead,
  ...captions
}: Captions & { rates: readonly Rate[]; lead?: ReactNode }): ReactNode {
  const data = rates.map(({ part, whole, ink = 'brass' }) => ({ share: whole && part / whole, fill: INK[ink] }));
  const outOf = ({ part, whole }: Rate): string => `${numeral(part)} of ${numeral(whole)}`;
  const rows = rates.map((rate) => [rate.label, outOf(rate), percent(rate.part, rate.whole)]);
  return (
    <Figure {...captions} table={[['What', 'Count', 'Share'], ...rows]}>
      {lead}
      <div className="relative overflow-hidden">
        {rates.map((rate, index) => (
          <p key={index} style={{ height: ROW_HEIGHT }} className="flex items-baseline gap-2 text-sm">
            <bdi className="mr-auto truncate">{rate.label}</bdi>
            <span className="shrink-0 text-xs text-muted">{rate.whole ? outOf(rate) : 'none yet'}</span>
            <span className="min-w-10 shrink-0 text-right text-base font-semibold">
              {percent(rate.part, rate.whole)}
            </span>
          </p>
        ))}
        <div className="absolute inset-x-0 top-2">
          <BarChart
            responsive
            layout="vertical"
            data={data}
            width="100%"
            height={rates.length * ROW_HEIGHT}
            margin={{ top: 0, right: 0, bottom: 0, left: 0 }}
            accessibilityLayer={false}
          >
            <XAxis type="number" domain={[0, 1]} hide />
            <YAxis type="category" hide />
            <Bar
              dataKey="share"
              barSize={BAR_HEIGHT}
              radius={BAR_HEIGHT / 2}
              // A bar of no length would be left out, and its track with it.
              minPointSize={2}
              background={{ fill: 'rgb(255 255 255 / 0.08)', radius: BAR_HEIGHT / 2 }}
              isAnimationActive={false}
            />
          </BarChart>
        </div>
      </div>
    </Figure>
  );
}
