import { useQuery } from '@tanstack/react-query';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { fairPlayQueries } from '../../api/queries';
import { Badge } from '../../ui/badge';
import { Loaded } from '../../ui/loaded';
import { Part } from '../moderation/parts';
import { FlagSummary } from './flag-summary';

/** A part of a player's staff record. It fetches what it shows. */
export function PlayerFlags({ playerId }: { playerId: string }): ReactNode {
  return (
    <Part title="Fair-play flags">
      <Loaded query={useQuery(fairPlayQueries.list({ player: playerId }))}>
        {({ flags }) => (
          <>
            {flags.length === 0 && <p className="text-sm text-muted">None.</p>}
            {flags.map((flag) => (
              <Link
                key={flag.id}
                href={`/admin/fair-play/?status=${flag.status}&id=${flag.id}`}
                prefetch={false}
                className="well flex items-center gap-3 px-3 py-2 text-sm transition hover:bg-white/10"
              >
                <span className="grid min-w-0 flex-1 grid-cols-1 gap-0.5">
                  <FlagSummary flag={flag} />
                </span>
                {flag.status === 'open' ? <Badge tone="ember">Open</Badge> : <Badge>Cleared</Badge>}
              </Link>
            ))}
          </>
        )}
      </Loaded>
    </Part>
  );
}
