import type { Metadata } from 'next';
import { Suspense, type ReactNode } from 'react';
import { ReplayPage } from '../../replay/replay-page';
import { Page } from '../../site/page';
import { Loading } from '../../ui/spinner';

export const metadata: Metadata = { title: 'Replay' };

export default function OwnReplay(): ReactNode {
  return (
    <Page width="wide">
      <Suspense fallback={<Loading />}>
        <ReplayPage own />
      </Suspense>
    </Page>
  );
}
