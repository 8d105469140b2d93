import type { Metadata } from 'next';
import { Suspense, type ReactNode } from 'react';
import { CheckFrame, CheckPage } from '../../check/check-page';
import { Loading } from '../../ui/spinner';

export const metadata: Metadata = { title: 'Check this game' };

export default function Page(): ReactNode {
  const waiting = (
    <CheckFrame>
      <Loading />
    </CheckFrame>
  );
  return (
    <Suspense fallback={waiting}>
      <CheckPage />
    </Suspense>
  );
}
