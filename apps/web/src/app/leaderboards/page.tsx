import type { Metadata } from 'next';
import { Suspense, type ReactNode } from 'react';
import { MembersOnly } from '../../account/members-only';
import { Page as Frame } from '../../site/page';
import { LeaderboardsPage } from '../../stats/leaderboards-page';
import { Loading } from '../../ui/spinner';

export const metadata: Metadata = { title: 'Leaderboards' };

export default function Page(): ReactNode {
  return (
    <MembersOnly>
      <Frame title="Leaderboards" lead="The best liars in the house, by rating.">
        <Suspense fallback={<Loading />}>
          <LeaderboardsPage />
        </Suspense>
      </Frame>
    </MembersOnly>
  );
}
