import type { Metadata } from 'next';
import { Suspense, type ReactNode } from 'react';
import { CasePage } from '../../disputes/case-page';
import { Page } from '../../site/page';
import { Loading } from '../../ui/spinner';

export const metadata: Metadata = { title: 'Case' };

export default function Case(): ReactNode {
  return (
    <Page>
      <Suspense fallback={<Loading />}>
        <CasePage />
      </Suspense>
    </Page>
  );
}
