import type { Metadata } from 'next';
import { Suspense, type ReactNode } from 'react';
import { MembersOnly } from '../../account/members-only';
import { UnlessSignedOut } from '../../account/unless-signed-out';
import { FindingTournament, TournamentPage } from '../../tournament/tournament-page';

export const metadata: Metadata = { title: 'Tournament' };

export default function Page(): ReactNode {
  return (
    <UnlessSignedOut>
      <MembersOnly>
        <Suspense fallback={<FindingTournament />}>
          <TournamentPage />
        </Suspense>
      </MembersOnly>
    </UnlessSignedOut>
  );
}
