import type { PlayRecord, RecordedCase, Removal } from '@bluffhouse/contracts';
import { useQuery } from '@tanstack/react-query';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { recordQueries } from '../../api/record-queries';
import { CaseBadge, staffCasePath, titleOf } from '../../disputes/words';
import { gameTitle } from '../../games/registry';
import { numeral } from '../../lib/words';
import { CatchingUp } from '../../stats/parts';
import { Badge } from '../../ui/badge';
import { Loaded } from '../../ui/loaded';
import { When } from '../../ui/when';
import { RecordLink } from '../moderation/links';
import { Part } from '../moderation/parts';
import { TableCode } from '../moderation/table-code';
import { RatingInGame } from './ratings';
import { ShortList } from './short-list';

const MOMENTS: Record<Removal['kind'], string> = {
  lobby: 'Before the start',
  play: 'In play',
  forfeit: 'Host forfeited',
};

export function PlayParts({ playerId }: { playerId: string }): ReactNode {
  const found = useQuery(recordQueries.play(playerId));
  return (
    <Loaded query={found}>
      {(record) => (
        <>
          <CatchingUp figures={record} />
          <Ratings playerId={playerId} record={record} />
          {record.cases.total > 0 && (
            <Part title={`Cases (${numeral(record.cases.total)})`}>
              <ShortList label="Cases" total={record.cases.total}>
                {record.cases.latest.map((listed) => (
                  <Case key={listed.id} listed={listed} />
                ))}
              </ShortList>
            </Part>
          )}
          <Removals title="Players they removed" removals={record.removalsBy} other="player" />
          <Removals title="Hosts who removed them" removals={record.removalsOf} other="host" />
        </>
      )}
    </Loaded>
  );
}

function Ratings({ playerId, record: { games, pageHidden } }: { playerId: string; record: PlayRecord }): ReactNode {
  return (
    <Part title="Ratings and tablemates">
      {games.length === 0 ? (
        <p className="well px-4 py-3 text-sm text-muted">No finished games.</p>
      ) : (
        <>
          <p className="text-sm text-muted">
            Beside each tablemate is the rating won from them, or lost to them.
            {pageHidden && ' This player hides their page from other players.'}
          </p>
          <div className="grid grid-cols-1 gap-4">
            {games.map((record) => (
              <RatingInGame key={record.game} playerId={playerId} record={record} />
            ))}
          </div>
        </>
      )}
    </Part>
  );
}

function Case({ listed }: { listed: RecordedCase }): ReactNode {
  return (
    <li>
      <Link
        href={staffCasePath(listed.id)}
        prefetch={false}
        className="well flex flex-wrap items-center justify-between gap-x-3 gap-y-1 px-3 py-2 text-sm transition hover:bg-white/10"
      >
        <span>
          {titleOf(listed)} <TableCode code={listed.code} />
          <span className="block text-xs text-muted">
            <When at={listed.openedAt} />
            {listed.disputed && ' · they disputed it'}
          </span>
        </span>
        <CaseBadge of={listed} />
      </Link>
    </li>
  );
}

interface RemovalsProps {
  title: string;
  removals: PlayRecord['removalsBy'];
  /** The one who is not this record's player. */
  other: 'player' | 'host';
}

function Removals({ title, removals: { total, latest }, other }: RemovalsProps): ReactNode {
  if (total === 0) return null;
  return (
    <Part title={`${title} (${numeral(total)})`}>
      <ShortList label={title} total={total}>
        {latest.map((removal) => (
          <li key={removal.gameId + removal.player.playerId} className="well flex items-center gap-3 px-3 py-2 text-sm">
            <div className="min-w-0 flex-1">
              <RecordLink player={removal[other]} />
              <p className="text-xs text-muted">
                <Link
                  href={`/admin/replay/?id=${removal.gameId}`}
                  prefetch={false}
                  className="link inline-block min-h-6 content-center"
                >
                  {gameTitle(removal.game)}
                </Link>
                , <When at={removal.at} />
              </p>
            </div>
            <Badge tone={removal.kind === 'forfeit' ? 'ember' : 'plain'}>{MOMENTS[removal.kind]}</Badge>
          </li>
        ))}
      </ShortList>
    </Part>
  );
}
