import { DISPUTE_DAYS, type CaseSummary, type HistoryEntry, type PlayerStats } from '@bluffhouse/contracts';
import { useQuery } from '@tanstack/react-query';
import { Film } from 'lucide-react';
import Link from 'next/link';
import { Fragment, useState, type ReactNode } from 'react';
import { api } from '../api/client';
import { caseQueries, statsQueries } from '../api/queries';
import { DisputeButton } from '../disputes/dispute-button';
import { disputableRounds, isRuledOn } from '../disputes/rounds';
import { gameTitle } from '../games/registry';
import { cx } from '../lib/cx';
import { ordinal, signed } from '../lib/words';
import { useAddress } from '../ui/address';
import { Badge } from '../ui/badge';
import { Button, ButtonLink } from '../ui/button';
import { FileLink } from '../ui/file-link';
import { Loaded } from '../ui/loaded';
import { Pager, usePaging } from '../ui/pager';
import { When } from '../ui/when';
import { filterOf, HistoryFilters, NO_FILTERS, RESULT_WORDS } from './history-filters';
import { playerPath } from './words';

const PAGE_SIZE = 10;
const DAY_MS = 86_400_000;

/** A browser that cannot tell its own zone names one that no server knows. */
function localTimeZone(): string | undefined {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  return timeZone === 'Etc/Unknown' ? undefined : timeZone;
}

export function History({ player, viewerId }: { player: PlayerStats; viewerId: string }): ReactNode {
  const [query, change] = useAddress();
  const filter = filterOf(query);
  const paging = usePaging();
  const search = { ...filter, cursor: paging.cursor, limit: PAGE_SIZE };
  const history = useQuery(statsQueries.history(player.playerId, search));
  // For a game whose cases are older than this one page of them, the dispute's sheet says what was ruled on.
  const ruledOn = useQuery(caseQueries.myLatest).data?.cases.filter(isRuledOn) ?? [];
  const isOwn = player.playerId === viewerId;
  const isFiltered = Object.values(filter).some(Boolean);
  const hasNone = !isFiltered && !paging.cursor && history.data?.games.length === 0;
  if (hasNone && Object.values(player.games).every(({ played }) => played === 0)) return null;
  return (
    <section id="history" aria-label="History" className="mt-2 grid grid-cols-1 gap-3">
      <div className="flex flex-wrap items-center gap-x-4 gap-y-1">
        <h2 className="mr-auto text-2xl">History</h2>
        {isOwn ? (
          (['csv', 'json'] as const).map((format) => (
            <FileLink key={format} href={api().stats.exportUrl({ ...filter, format, timeZone: localTimeZone() })}>
              <span className="sr-only">Download as </span>
              {format.toUpperCase()}
            </FileLink>
          ))
        ) : (
          <p className="text-sm text-muted">Private games are listed only to those who were in them.</p>
        )}
      </div>
      {!hasNone && <HistoryFilters playerId={player.playerId} />}
      <Loaded query={history}>
        {({ games, next }) => (
          <Pager paging={paging} next={next}>
            {games.length > 0 ? (
              <ul aria-label="Games" className="panel divide-y divide-line">
                {games.map((entry) => (
                  <Entry
                    key={entry.gameId}
                    entry={entry}
                    viewerId={viewerId}
                    ruledOn={ruledOn.filter(({ gameId }) => gameId === entry.gameId)}
                  />
                ))}
              </ul>
            ) : (
              <div className="panel grid justify-items-center gap-3 px-4 py-8 text-muted">
                {isFiltered ? 'No games match these filters.' : 'No games to list.'}
                {isFiltered && (
                  <Button tone="felt" size="sm" onClick={() => change(NO_FILTERS)}>
                    Clear the filters
                  </Button>
                )}
              </div>
            )}
          </Pager>
        )}
      </Loaded>
    </section>
  );
}

interface EntryProps {
  entry: HistoryEntry;
  viewerId: string;
  ruledOn: readonly CaseSummary[];
}

function Entry({ entry, viewerId, ruledOn }: EntryProps): ReactNode {
  const { gameId, game, endedAt, result, ratingChange, rounds, seat, seats } = entry;
  const [isRecent] = useState(() => Date.now() - Date.parse(endedAt) < DISPUTE_DAYS * DAY_MS);
  const rank = seats[seat]?.rank;
  const satThere = seats.some(({ playerId }) => playerId === viewerId);
  return (
    <li className="grid grid-cols-[auto_1fr] items-center gap-x-3 px-3 pt-3 pb-2 sm:grid-cols-[auto_1fr_auto] sm:px-4 sm:pb-3">
      <p
        className={cx(
          'grid size-12 place-content-center self-start rounded-xl text-center font-display leading-none font-semibold',
          result === 'won' ? 'bg-brass-400 bg-linear-to-b from-brass-300 to-brass-500 text-ink' : 'well',
        )}
      >
        {rank ? ordinal(rank) : '–'}
        {rank && <span className="mt-0.5 font-sans text-xs font-normal"> of {seats.length}</span>}
      </p>
      <div className="min-w-0 text-sm leading-snug text-muted">
        <p className="flex flex-wrap items-center gap-x-2">
          <span className="text-base font-semibold text-ivory">{gameTitle(game)}</span>
          {!rank && <Badge>{RESULT_WORDS[result]}</Badge>}
          {ratingChange !== null && (
            <Badge tone={ratingChange < 0 ? 'ember' : 'mint'}>{signed(ratingChange)} rating</Badge>
          )}
        </p>
        <p className="wrap-anywhere">
          with{' '}
          {seats.toSpliced(seat, 1).map(({ playerId, name }, index) => (
            <Fragment key={index}>
              {index > 0 && ', '}
              {playerId ? (
                <Link href={playerPath(playerId)} prefetch={false} className="link">
                  <bdi>{name}</bdi>
                </Link>
              ) : (
                <bdi>{name}</bdi>
              )}
            </Fragment>
          ))}
        </p>
        <When at={endedAt} />
      </div>
      <div className="flex flex-wrap justify-end max-sm:col-span-2">
        {satThere && isRecent && (
          <DisputeButton gameId={gameId} offered={disputableRounds(rounds, ruledOn).length > 0} />
        )}
        {satThere && (
          <ButtonLink href={`/replay/?id=${gameId}`} tone="ghost" size="sm" icon={Film}>
            Replay
          </ButtonLink>
        )}
      </div>
    </li>
  );
}
