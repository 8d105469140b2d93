import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { DeadEnd } from '../site/dead-end';
import { Page } from '../site/page';

export const metadata: Metadata = { title: 'Page not found' };

export default function NotFound(): ReactNode {
  return (
    <Page>
      <DeadEnd title="That page was a bluff">We lifted the cup, and there is nothing under it.</DeadEnd>
    </Page>
  );
}
