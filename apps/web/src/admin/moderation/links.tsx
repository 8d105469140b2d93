import type { NamedPlayer } from '@bluffhouse/contracts';
import Link from 'next/link';
import type { ReactNode } from 'react';

export function RecordLink({ player: { playerId, name } }: { player: NamedPlayer }): ReactNode {
  return (
    <Link href={`/admin/players/?id=${playerId}`} prefetch={false} className="link wrap-anywhere">
      <bdi>{name}</bdi>
    </Link>
  );
}
