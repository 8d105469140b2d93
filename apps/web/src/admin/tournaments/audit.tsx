import type { TournamentAudit } from '@bluffhouse/contracts';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { plural } from '../../lib/words';
import { Notice } from '../../ui/notice';

const DIFFERENCES: Record<TournamentAudit['differences'][number]['what'], string> = {
  missing: 'is missing from the log',
  seating: 'has other players than were seated',
  options: 'has other options than the tournament',
  result: 'has another result than was scored',
  'not-taken-in': 'has a result or a ruling that is not scored yet',
};

export function AuditReport({ audit: { verdict, games, differences } }: { audit: TournamentAudit }): ReactNode {
  if (verdict === 'agrees') {
    return <Notice tone="success">The seating and the results agree with {plural(games, 'game')}.</Notice>;
  }
  return (
    <Notice tone="error">
      {differences.map(({ gameId, what }) => (
        <p key={gameId + what}>
          <Link href={`/admin/replay/?id=${gameId}`} prefetch={false} className="link">
            Game {gameId.slice(0, 8)}
          </Link>{' '}
          {DIFFERENCES[what]}.
        </p>
      ))}
    </Notice>
  );
}
