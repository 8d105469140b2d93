import type { Metadata } from 'next';
import { Suspense, type ReactNode } from 'react';
import { MembersOnly } from '../../account/members-only';
import { Page as Frame } from '../../site/page';
import { PlayerPage } from '../../stats/player-page';
import { Loading } from '../../ui/spinner';

export const metadata: Metadata = { title: 'Player stats' };

export default function Page(): ReactNode {
  return (
    <MembersOnly>
      <Frame width="wide">
        <Suspense fallback={<Loading />}>
          <PlayerPage />
        </Suspense>
      </Frame>
    </MembersOnly>
  );
}
