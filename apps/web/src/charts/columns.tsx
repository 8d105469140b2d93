import type { ReactNode } from 'react';
import { Bar, BarChart, CartesianGrid, LabelList, XAxis, YAxis } from 'recharts';
import { numeral } from '../lib/words';
import { AXIS, Figure, GRID, INK, type Captions, type Ink } from './figure';

export interface Column {
  readonly label: string;
  /** By series; null where there is nothing to go on. */
  readonly values: readonly (number | null)[];
  /** For the text alternative, such as the column's own sample size. */
  readonly detail?: string;
}

interface ColumnsProps extends Captions {
  /** What the columns' labels are. */
  readonly axis: string;
  readonly series: readonly { readonly name: string; readonly ink: Ink }[];
  readonly columns: readonly Column[];
  /** Values from 0 to 100, rather than counts. */
  readonly percentages?: boolean;
}

/** With more columns than this, a scale takes the place of a number on each. */
const MOST_LABELLED = 8;

/** A scale from 0 to 0 would put the foot of the columns halfway up. */
const atLeastOne = (tallest: number): number => Math.max(1, tallest);

export function Columns({ axis, series, columns, percentages, ...captions }: ColumnsProps): ReactNode {
  const show = (value: unknown): string =>
    typeof value === 'number' ? `${numeral(Math.round(value))}${percentages ? '%' : ''}` : '';
  const isLabelled = columns.length <= MOST_LABELLED;
  const headings = [axis, ...series.map(({ name }) => name), ...(columns[0]?.detail ? ['Sample'] : [])];
  const rows = columns.map(({ label, values, detail }) => [
    label,
    ...values.map((value) => show(value) || '–'),
    ...(detail ? [detail] : []),
  ]);
  return (
    <Figure {...captions} table={[headings, ...rows]}>
      <BarChart
        responsive
        data={columns.map(({ label, values }) => ({ label, ...values }))}
        width="100%"
        height={170}
        margin={{ top: 18, right: isLabelled ? 0 : 18, bottom: 0, left: 0 }}
        barGap={2}
        barCategoryGap={series.length > 1 ? '8%' : '15%'}
        accessibilityLayer={false}
      >
        <CartesianGrid {...GRID} horizontal={!isLabelled} />
        <XAxis
          {...AXIS}
          dataKey="label"
          height={22}
          interval={isLabelled ? 0 : 'equidistantPreserveEnd'}
          minTickGap={16}
        />
        <YAxis
          {...AXIS}
          hide={isLabelled}
          width="auto"
          allowDecimals={false}
          domain={[0, isLabelled ? atLeastOne : 'auto']}
        />
        {series.map(({ name, ink }, index) => (
          <Bar
            key={name}
            dataKey={String(index)}
            fill={INK[ink]}
            radius={[4, 4, 0, 0]}
            maxBarSize={44}
            minPointSize={(_, column) => (isLabelled && columns[column]?.values[index] !== null ? 2 : 0)}
            isAnimationActive={false}
          >
            {isLabelled && (
              <LabelList position="top" fill="#f7efdd" fontSize={series.length > 1 ? 11 : 13} formatter={show} />
            )}
          </Bar>
        ))}
      </BarChart>
      <p className="mt-1 flex flex-wrap items-center justify-center gap-x-4 text-xs text-muted">
        <span>{axis}</span>
        {series.length > 1 &&
          series.map(({ name, ink }) => (
            <span key={name} className="flex items-center gap-1.5">
              <span className="size-2.5 rounded-sm" style={{ background: INK[ink] }} />
              {name}
            </span>
          ))}
      </p>
    </Figure>
  );
}
