import type { Metadata } from 'next';
import { Suspense, type ReactNode } from 'react';
import { MembersOnly } from '../../account/members-only';
import { UnlessSignedOut } from '../../account/unless-signed-out';
import { FindingTable, TablePage } from '../../table/table-page';

export const metadata: Metadata = { title: 'Table' };

export default function Page(): ReactNode {
  return (
    <UnlessSignedOut>
      <MembersOnly>
        <Suspense fallback={<FindingTable />}>
          <TablePage />
        </Suspense>
      </MembersOnly>
    </UnlessSignedOut>
  );
}
