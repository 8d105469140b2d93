import type { Metadata } from 'next';
import { Suspense, type ReactNode } from 'react';
import { MembersOnly } from '../../account/members-only';
import { Page as Frame } from '../../site/page';
import { ListPage } from '../../tournament/list-page';
import { Loading } from '../../ui/spinner';

export const metadata: Metadata = { title: 'Tournaments' };

export default function Page(): ReactNode {
  return (
    <MembersOnly>
      <Frame title="Tournaments" lead="Several rounds, new tablemates in each, and one podium.">
        <Suspense fallback={<Loading />}>
          <ListPage />
        </Suspense>
      </Frame>
    </MembersOnly>
  );
}
