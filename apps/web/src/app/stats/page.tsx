import type { Metadata } from 'next';
import { Suspense, type ReactNode } from 'react';
import { Page as Frame } from '../../site/page';
import { SitePage } from '../../stats/site-page';
import { Loading } from '../../ui/spinner';

export const metadata: Metadata = { title: 'The house in numbers' };

export default function Page(): ReactNode {
  return (
    <Frame width="wide" title="The house in numbers" lead="What gets played here, how often and for how long.">
      <Suspense fallback={<Loading />}>
        <SitePage />
      </Suspense>
    </Frame>
  );
}
