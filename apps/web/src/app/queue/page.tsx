import type { Metadata } from 'next';
import { Suspense, type ReactNode } from 'react';
import { QueuePage } from '../../queue/queue-page';
import { Page as Frame } from '../../site/page';
import { Loading } from '../../ui/spinner';

export const metadata: Metadata = { title: 'Rated game' };

export default function Page(): ReactNode {
  return (
    <Frame width="narrow">
      <Suspense fallback={<Loading />}>
        <QueuePage />
      </Suspense>
    </Frame>
  );
}
