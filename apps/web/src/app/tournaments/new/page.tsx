import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { MembersOnly } from '../../../account/members-only';
import { Page as Frame } from '../../../site/page';
import { NewTournament } from '../../../tournament/creating/new-tournament';

export const metadata: Metadata = { title: 'New tournament' };

export default function Page(): ReactNode {
  return (
    <MembersOnly>
      <Frame
        title="New tournament"
        lead="You get one link for everyone. The house seats them and keeps the score."
        width="wide"
      >
        <NewTournament />
      </Frame>
    </MembersOnly>
  );
}
