'use client';

import type { Timeline } from '@bluffhouse/contracts';
import { useQuery } from '@tanstack/react-query';
import { Suspense, useDeferredValue, useState, type ReactNode } from 'react';
import { replayQueries } from '../api/queries';
import { accessOf, invalidate } from '../api/query-client';
import { screensOf } from '../games/registry';
import { useFailure } from '../lib/use-failure';
import { useSession } from '../session/session';
import { DeadEnd } from '../site/dead-end';
import { useTable } from '../table/use-table';
import { Button } from '../ui/button';
import { Notice } from '../ui/notice';
import { Loading } from '../ui/spinner';
import { LiveNotice } from './annotations';
import { AuditReport } from './audit-report';
import { evidenceOf, openingOf, recordingOf, type Recording } from './recording';
import { useAudit } from './use-audit';
import { Viewer } from './viewer';
import { Viewpoints } from './viewpoints';

export interface ReplayProps {
  gameId: string;
  /** Opens at the start of this round, unless `at` names a revision. */
  round?: number;
  /** Opens at the step of `round` that a dispute most likely turns on. */
  disputed?: boolean;
  at?: number;
  as?: number;
  /** A player's replay of their own game, without the staff's details. */
  own?: boolean;
  /** Given by a page that is nothing but the replay. Its address then follows the position. */
  heading?: (timeline: Timeline | undefined) => ReactNode;
}

/** A record that was tampered with may not replay at all, and the audit says where it breaks. */
function AuditInstead({ gameId }: { gameId: string }): ReactNode {
  const { audit, button } = useAudit(gameId);
  return audit ? <AuditReport audit={audit} /> : <div>{button}</div>;
}

function GameReplay({ gameId, round, disputed, at, as, own = false, heading }: ReplayProps): ReactNode {
  const [seat, setSeat] = useState(as ?? null);
  const timeline = useQuery({ ...replayQueries.timeline(gameId, own, seat), select: recordingOf });
  const { data } = timeline;
  const failure = useFailure(timeline);
  // A link may name a seat that is not this player's to look through.
  if (own && seat !== null && failure?.status === 403) setSeat(null);
  const askAgain = (): void => invalidate(replayQueries.all);
  // The table is followed only to hear that a name or a text of it has changed.
  useTable(own ? gameId : null, { spectate: true, onRevised: askAgain });
  // The last viewpoint stays up, at the same position, while another loads. It is not left for the next player.
  const access = accessOf(useSession().profile);
  const [latest, setLatest] = useState<{ access: string; recording?: Recording }>({ access });
  if (access !== latest.access || (data && data !== latest.recording)) setLatest({ access, recording: data });
  // Deferred, so that the game's screens load behind "Rewinding…" and need no fallback of their own.
  const recording = useDeferredValue(latest.recording);
  const screens = screensOf(recording?.timeline.game ?? null);

  if (heading && !recording && failure?.status && failure.status < 429 && seat === null) {
    return <DeadEnd title="No replay to show">{failure.message}</DeadEnd>;
  }
  const retry = (
    <Button tone="felt" size="sm" onClick={() => (seat === null ? askAgain() : setSeat(null))}>
      {seat === null ? 'Try again' : 'Show all I may see'}
    </Button>
  );
  return (
    <div className="@container grid grid-cols-1 gap-3">
      {heading?.(recording?.timeline)}
      {failure && (
        <Notice tone="error" action={retry}>
          {failure.message}
        </Notice>
      )}
      {failure?.status === 500 && !own && <AuditInstead gameId={gameId} />}
      {!recording && !failure && <Loading>Rewinding…</Loading>}
      {recording?.timeline.live && <LiveNotice recording={recording} round={round} onCatchUp={askAgain} />}
      <Suspense>
        {recording && screens && (
          <Viewer
            recording={recording}
            screens={screens}
            opening={at ?? (disputed ? evidenceOf : openingOf)(recording, round)}
            staff={!own}
            ownsAddress={heading !== undefined}
            viewpoints={
              <Viewpoints timeline={recording.timeline} wanted={seat} loading={!data && !failure} onChange={setSeat} />
            }
          />
        )}
      </Suspense>
    </div>
  );
}

/** A game's replay, for staff unless it is `own`. It fits itself to the width that it is given. */
export function Replay(props: ReplayProps): ReactNode {
  return <GameReplay key={`${props.gameId} ${props.round}`} {...props} />;
}
