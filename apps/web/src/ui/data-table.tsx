import type { ReactNode } from 'react';
import { cx } from '../lib/cx';

export interface Column<Row> {
  readonly heading: string;
  readonly cell: (row: Row) => ReactNode;
  /** For the heading and each cell, such as `text-right` or `max-sm:hidden`. */
  readonly className?: string;
}

interface DataTableProps<Row> {
  /** For screen readers. */
  label: string;
  columns: readonly Column<Row>[];
  rows: readonly Row[];
  keyOf: (row: Row) => string;
  /** Shown in place of a table with no rows. */
  empty: ReactNode;
}

export function DataTable<Row>({ label, columns, rows, keyOf, empty }: DataTableProps<Row>): ReactNode {
  if (rows.length === 0) return <p className="panel px-4 py-10 text-center text-muted">{empty}</p>;
  return (
    <div role="group" aria-label={label} tabIndex={0} className="panel relative overflow-x-auto">
      <table className="w-full text-left text-sm">
        <thead>
          <tr>
            {columns.map(({ heading, className }) => (
              <th
                key={heading}
                scope="col"
                className={cx(
                  'eyebrow px-2 pt-3.5 pb-2 first:pl-4 last:pr-4 sm:not-first:pl-3 sm:not-last:pr-3',
                  className,
                )}
              >
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={keyOf(row)} className="border-t border-line hover:bg-white/4">
              {columns.map(({ heading, cell, className }) => (
                <td
                  key={heading}
                  className={cx('px-2 py-2.5 first:pl-4 last:pr-4 sm:not-first:pl-3 sm:not-last:pr-3', className)}
                >
                  {cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
