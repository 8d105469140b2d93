import type { Metadata } from 'next';
import { Suspense, type ReactNode } from 'react';
import { MembersOnly } from '../../account/members-only';
import { UnlessSignedOut } from '../../account/unless-signed-out';
import { BigScreenPage } from '../../big-screen/big-screen-page';
import { FindingTable } from '../../table/table-page';

export const metadata: Metadata = { title: 'Big screen' };

export default function Page(): ReactNode {
  return (
    <UnlessSignedOut onlyWhileOpen>
      <MembersOnly>
        <Suspense fallback={<FindingTable />}>
          <BigScreenPage />
        </Suspense>
      </MembersOnly>
    </UnlessSignedOut>
  );
}
