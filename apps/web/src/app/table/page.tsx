import type { Metadata } from 'next';
import { Suspense, type ReactNode } from 'react';
import { FindingTable, TablePage } from '../../table/table-page';

export const metadata: Metadata = { title: 'Table' };

export default function Page(): ReactNode {
  return (
    <Suspense fallback={<FindingTable />}>
      <TablePage />
    </Suspense>
  );
}
