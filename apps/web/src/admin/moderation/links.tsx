import type { NamedPlayer } from '@bluffhouse/contracts';
import Link from 'next/link';
import { useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';

export function RecordLink({ player: { playerId, name } }: { player: NamedPlayer }): ReactNode {
  return (
    <Link href={`/admin/players/?id=${playerId}`} prefetch={false} className="link wrap-anywhere">
      <bdi>{name}</bdi>
    </Link>
  );
}

type Change = (values: Record<string, string | null>, how?: 'pushState' | 'replaceState') => void;

const change: Change = (values, how = 'replaceState') => {
  const query = new URLSearchParams(location.search);
  for (const [name, value] of Object.entries(values)) {
    if (value) query.set(name, value);
    else query.delete(name);
  }
  history[how](null, '', `?${query}`);
};

/** Keeps a page's filters in its address, so that every view has a link. */
export const useAddress = (): [URLSearchParams, Change] => [useSearchParams(), change];
