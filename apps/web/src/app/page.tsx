import type { ReactNode } from 'react';
import { MembersOnly } from '../account/members-only';
import { Home } from '../home/home';
import { Page } from '../site/page';

export default function HomePage(): ReactNode {
  return (
    <MembersOnly>
      <Page width="wide">
        <Home />
      </Page>
    </MembersOnly>
  );
}
