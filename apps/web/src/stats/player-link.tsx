import Link from 'next/link';
import type { ReactNode } from 'react';
import { Avatar } from '../ui/avatar';
import { playerPath } from './words';

export function PlayerLink({ playerId, name }: { playerId: string; name: string }): ReactNode {
  return (
    <Link
      href={playerPath(playerId)}
      prefetch={false}
      className="group flex min-w-0 items-center gap-2 rounded-lg font-medium"
    >
      <Avatar name={name} className="text-xs" />
      <bdi className="truncate underline-offset-4 group-hover:underline">{name}</bdi>
    </Link>
  );
}
