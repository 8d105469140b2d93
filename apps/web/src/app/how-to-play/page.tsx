import type { Metadata } from 'next';
import { Suspense, type ReactNode } from 'react';
import { Guide } from '../../guide/guide';
import { Page } from '../../site/page';
import { Loading } from '../../ui/spinner';

export const metadata: Metadata = { title: 'How to play' };

export default function HowToPlayPage(): ReactNode {
  return (
    <Page title="How to play">
      <Suspense fallback={<Loading />}>
        <Guide />
      </Suspense>
    </Page>
  );
}
