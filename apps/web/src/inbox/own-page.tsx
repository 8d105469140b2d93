import { Suspense, type ReactNode } from 'react';
import { PlayerOnly } from '../disputes/player-only';
import { Page } from '../site/page';
import { Loading } from '../ui/spinner';

/** The frame of a list that is one player's alone. `links` lead to the lists beside it. */
export function OwnPage({
  title,
  links,
  children,
}: {
  title: string;
  links: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <Page>
      <PlayerOnly why="This page is for one player alone.">
        <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-3 sm:pt-4">
          <h1 className="text-3xl sm:text-4xl">{title}</h1>
          <div className="flex gap-2">{links}</div>
        </div>
        <Suspense fallback={<Loading />}>{children}</Suspense>
      </PlayerOnly>
    </Page>
  );
}
