import { useQuery } from '@tanstack/react-query';
import { Eraser } from 'lucide-react';
import Link from 'next/link';
import { useState, type ReactNode } from 'react';
import { batchQueries } from '../../api/queries';
import { plural } from '../../lib/words';
import { Button } from '../../ui/button';
import { When } from '../../ui/when';
import { VoidSheet, type WhoseGames } from './void-sheet';
import { BatchBadge, batchPath } from './words';

/** The way to void many of a player's games, and to each time that this was done. */
export function VoidGames(whose: WhoseGames): ReactNode {
  const { player, partner, gameIds } = whose;
  const [open, setOpen] = useState(false);
  const { data } = useQuery(batchQueries.ofPlayer(player.playerId));
  return (
    <div className="grid grid-cols-1 gap-2">
      <ul aria-label="Voided games" className="grid grid-cols-1 gap-2 empty:hidden">
        {data?.batches.map((batch) => (
          <li key={batch.id}>
            <Link
              href={batchPath(batch.id)}
              prefetch={false}
              className="well flex items-center gap-3 px-3 py-2 text-sm transition hover:bg-white/10"
            >
              <span className="min-w-0 flex-1">
                <span className="block text-xs text-muted">
                  <When at={batch.at} />, by <bdi>{batch.by.name}</bdi>
                </span>
                <span className="block truncate">
                  {plural(batch.total, 'game')} of <bdi>{batch.player.name}</bdi>
                </span>
              </span>
              <BatchBadge of={batch} />
            </Link>
          </li>
        ))}
      </ul>
      <Button tone="felt" icon={Eraser} className="sm:justify-self-start" onClick={() => setOpen(true)}>
        {partner ? 'Void their games together' : gameIds ? 'Void these games' : 'Void games'}
      </Button>
      {open && <VoidSheet {...whose} onClose={() => setOpen(false)} />}
    </div>
  );
}
