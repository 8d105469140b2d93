import type { Metadata } from 'next';
import { Suspense, type ReactNode } from 'react';
import { ScreenPage } from '../../screen/screen-page';
import { FindingTable } from '../../table/table-page';

export const metadata: Metadata = { title: 'Big screen' };

export default function Page(): ReactNode {
  return (
    <Suspense fallback={<FindingTable />}>
      <ScreenPage />
    </Suspense>
  );
}
