import type { Metadata } from 'next';
import { Suspense, type ReactNode } from 'react';
import { CheckPage } from '../../check/check-page';
import { Page as Frame } from '../../site/page';
import { Loading } from '../../ui/spinner';

export const metadata: Metadata = { title: 'Check these dice' };

export default function Page(): ReactNode {
  return (
    <Frame
      title="Check these dice"
      lead="Your own browser works every roll out again, from the seed and the players’ entropy."
    >
      <Suspense fallback={<Loading />}>
        <CheckPage />
      </Suspense>
    </Frame>
  );
}
