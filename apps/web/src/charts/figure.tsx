import { useId, type ReactNode } from 'react';
import { cx } from '../lib/cx';
import { plural } from '../lib/words';

export const INK = { brass: '#e2b560', mint: '#8fe3b4', ember: '#ffa897', pale: '#7d9186' } as const;
export type Ink = keyof typeof INK;

export const AXIS = { tick: { fill: '#b9c4b3', fontSize: 12 }, tickLine: false, axisLine: false } as const;
export const GRID = { vertical: false, stroke: 'rgb(240 208 138 / 0.12)' } as const;

const SMALL_SAMPLE = 10;

export interface Captions {
  readonly title: string;
  /** One line on how to read it. */
  readonly meaning: string;
  /** How many of what the chart rests on, such as `[12, 'bid']`. */
  readonly sample: readonly [size: number, one: string, many?: string];
  /** Shown in the chart's place while the sample is empty. */
  readonly empty: string;
  readonly className?: string;
}

interface FigureProps extends Captions {
  /** The chart in words: a row of headings, and then a row for each point. */
  readonly table: readonly (readonly string[])[];
  /** It holds however small the sample is, so it carries no warning. */
  readonly isExact?: boolean;
  readonly children: ReactNode;
}

export function Figure({ title, meaning, sample, empty, table, isExact, className, children }: FigureProps): ReactNode {
  const id = useId();
  const [size] = sample;
  return (
    <section aria-labelledby={id} className={cx('panel flex min-w-0 flex-col gap-3 p-4', className)}>
      <div>
        <h2 id={id} className="text-xl">
          {title}
        </h2>
        <p className="text-sm leading-snug text-muted">{meaning}</p>
      </div>
      {size === 0 ? (
        <p className="grid min-h-20 flex-1 place-items-center rounded-xl border border-dashed border-ivory/20 px-4 text-center text-sm text-muted">
          {empty}
        </p>
      ) : (
        <>
          <div aria-hidden inert className="flex flex-1 flex-col justify-center">
            {children}
          </div>
          <details className="group text-sm text-muted">
            <summary className="flex min-h-6 list-none items-center justify-between gap-3 rounded">
              <span>
                {size < SMALL_SAMPLE && !isExact ? `Only ${plural(...sample)} so far` : `From ${plural(...sample)}`}
              </span>
              <span className="link shrink-0">
                <span className="group-open:hidden">Show numbers</span>
                <span className="not-group-open:hidden">Hide numbers</span>
              </span>
            </summary>
            <Numbers table={table} />
          </details>
        </>
      )}
    </section>
  );
}

function Numbers({ table: [headings = [], ...rows] }: Pick<FigureProps, 'table'>): ReactNode {
  const cell = 'py-1 pl-2 text-right first:pl-0 first:text-left';
  return (
    <table className="mt-2 w-full tabular-nums">
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading} scope="col" className={cx(cell, 'font-medium')}>
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody className="text-ivory">
        {rows.map((row, index) => (
          <tr key={index} className="border-t border-line">
            {row.map((text, column) => (
              <td key={column} className={cx(cell, 'wrap-anywhere')}>
                {text}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
