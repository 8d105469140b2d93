'use client';

import type { ProjectionStatus } from '@bluffhouse/contracts';
import { useQuery } from '@tanstack/react-query';
import { RefreshCw } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { api } from '../../api/client';
import { adminQueries } from '../../api/queries';
import { invalidate } from '../../api/query-client';
import { duration, plural } from '../../lib/words';
import { useSession } from '../../session/session';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { Loaded } from '../../ui/loaded';
import { Notice } from '../../ui/notice';
import { Sheet } from '../../ui/sheet';
import { useAction } from '../../ui/use-action';
import { AdminHeading } from '../shell/heading';

const STATES = {
  running: { tone: 'mint', label: 'Running' },
  'catching-up': { tone: 'brass', label: 'Catching up' },
  stopped: { tone: 'ember', label: 'Stopped' },
} as const;

export function ProjectionsPage(): ReactNode {
  const listed = useQuery(adminQueries.projections);
  return (
    <>
      <AdminHeading
        title="Projections"
        lead="Each fills a read model from the log, and can be rebuilt while play goes on."
      />
      <Loaded query={listed}>
        {(projections) => (
          <ul aria-label="Projections" className="grid grid-cols-1 gap-3">
            {projections.map((status) => (
              <Projection key={status.name} status={status} />
            ))}
          </ul>
        )}
      </Loaded>
    </>
  );
}

function lagOf({ lag: { ms, events, exact } }: ProjectionStatus): string {
  if (events === 0) return 'up to date';
  const age = ms < 3_600_000 ? duration(Math.ceil(ms / 1000)) : plural(Math.round(ms / 3_600_000), 'hour');
  return `${exact ? '' : 'at least '}${plural(events, 'event')} and ${age} behind`;
}

function Projection({ status }: { status: ProjectionStatus }): ReactNode {
  const { name, version, state, applied, progress, failure } = status;
  const isAdmin = useSession().profile?.role === 'admin';
  const [asking, setAsking] = useState(false);
  const { busy, run } = useAction();
  const rebuild = async (): Promise<void> => {
    await api().projections.rebuild(name);
    setAsking(false);
    invalidate(adminQueries.projections);
  };
  return (
    <li className="panel grid grid-cols-1 gap-3 p-4">
      <div className="flex items-start justify-between gap-3">
        <div className="min-w-0">
          <div className="flex flex-wrap items-center gap-x-2">
            <h2 className="text-xl">{name}</h2>
            <Badge tone={STATES[state].tone}>{STATES[state].label}</Badge>
          </div>
          <p className="text-sm text-muted">
            Version {version} · {plural(applied, 'event')} · {lagOf(status)}
          </p>
        </div>
        {isAdmin && (
          <Button tone="felt" size="sm" icon={RefreshCw} className="shrink-0" onClick={() => setAsking(true)}>
            Rebuild<span className="sr-only"> {name}</span>
          </Button>
        )}
      </div>
      {state === 'catching-up' && progress !== null && (
        <div className="flex items-center gap-3 text-sm font-semibold">
          <progress
            aria-label={`Progress of ${name}`}
            value={progress}
            className="h-2.5 flex-1 appearance-none overflow-hidden rounded-full bg-white/10 [&::-moz-progress-bar]:bg-brass-400 [&::-webkit-progress-bar]:bg-transparent [&::-webkit-progress-value]:bg-brass-400"
          />
          {Math.floor(progress * 100)}%
        </div>
      )}
      {failure && (
        <Notice tone="error">
          <p>
            Stopped at <b>{failure.type}</b>, revision {failure.revision} of {failure.stream}.
          </p>
          <p className="my-1 font-mono text-xs">{failure.error}</p>
          <p>Nothing was skipped. It goes on by itself once the cause is mended.</p>
        </Notice>
      )}
      {asking && (
        <Sheet title={`Rebuild ${name}?`} onClose={() => setAsking(false)}>
          <div className="grid gap-4">
            <p className="text-muted">
              Its read model is emptied and filled again from the log. Play goes on, but the pages that read it are
              incomplete until it has caught up.
            </p>
            <Button busy={busy} onClick={() => run(rebuild)}>
              Rebuild now
            </Button>
          </div>
        </Sheet>
      )}
    </li>
  );
}
