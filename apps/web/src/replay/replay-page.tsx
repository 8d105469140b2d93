'use client';

import type { Timeline } from '@bluffhouse/contracts';
import { useSearchParams } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { gameTitle } from '../games/registry';
import { StatusBadge } from '../games/status-badge';
import { cx } from '../lib/cx';
import { DeadEnd } from '../site/dead-end';
import { ButtonLink } from '../ui/button';
import { When } from '../ui/when';
import { DownloadLink } from './download-link';
import { EndGameButton } from './end-game-button';
import { OpenCaseButton } from './open-case-button';
import { Replay } from './replay';

interface HeadingProps {
  timeline: Timeline | undefined;
  own: boolean;
}

function Heading({ timeline, own }: HeadingProps): ReactNode {
  const openedAt = timeline?.steps[0]?.at;
  return (
    <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
      <h1 className="text-2xl sm:text-3xl">{timeline ? `${gameTitle(timeline.game)} replay` : 'Replay'}</h1>
      {timeline && openedAt && (
        <p className="flex flex-wrap items-center gap-x-3 text-sm text-muted">
          <StatusBadge status={timeline.status} />
          {!own && <span className="font-mono tracking-wider">{timeline.code}</span>}
          <When at={openedAt} />
        </p>
      )}
      {timeline && !timeline.live && timeline.anyViewpoint && <DownloadLink gameId={timeline.id} own={own} />}
      {timeline && !own && (
        <div className={cx('flex gap-2', timeline.live && 'ml-auto')}>
          <OpenCaseButton gameId={timeline.id} />
          {timeline.live && <EndGameButton gameId={timeline.id} />}
        </div>
      )}
    </div>
  );
}

function LinkedReplay({ gameId, own }: { gameId: string; own: boolean }): ReactNode {
  // The address follows the replay from here on, so it is read only once.
  const [params] = useState(useSearchParams());
  const [at, as, round] = ['at', 'as', 'round'].map((name) => {
    const value = params.get(name) ?? '';
    return /^\d{1,9}$/.test(value) ? Number(value) : undefined;
  });
  return <Replay {...{ gameId, own, at, as, round }} heading={(timeline) => <Heading {...{ timeline, own }} />} />;
}

export function ReplayPage({ own = false }: { own?: boolean }): ReactNode {
  const gameId = useSearchParams().get('id');
  if (gameId) return <LinkedReplay key={gameId} gameId={gameId} own={own} />;
  return (
    <DeadEnd title="Which game?" action={!own && <ButtonLink href="/admin/games/">Find a game</ButtonLink>}>
      This link names no game to replay.
    </DeadEnd>
  );
}
