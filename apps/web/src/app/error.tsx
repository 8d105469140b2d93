'use client';

import type { ReactNode } from 'react';
import { DeadEnd } from '../site/dead-end';
import { Page } from '../site/page';
import { Button } from '../ui/button';

export default function ErrorPage(): ReactNode {
  return (
    <Page>
      <DeadEnd title="This page fell off the table" action={<Button onClick={() => location.reload()}>Reload</Button>}>
        Your seat and your moves are safe on the server. Reload to carry on.
      </DeadEnd>
    </Page>
  );
}
