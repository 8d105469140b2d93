'use client';

import { BOT_MARK, type PlayerStats } from '@bluffhouse/contracts';
import { useQuery } from '@tanstack/react-query';
import { EyeOff } from 'lucide-react';
import Link from 'next/link';
import { useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { api } from '../api/client';
import { statsQueries } from '../api/queries';
import { invalidate } from '../api/query-client';
import { GAMES, screensOf } from '../games/registry';
import { useFailure } from '../lib/use-failure';
import { ReportButton } from '../moderation/report-button';
import { DeadEnd } from '../site/dead-end';
import { Avatar } from '../ui/avatar';
import { Badge } from '../ui/badge';
import { Loaded } from '../ui/loaded';
import { Toggle } from '../ui/toggle';
import { attempt } from '../ui/use-action';
import { GameFigures } from './game-figures';
import { History } from './history';
import { CatchingUp, ForPlayers, GameTabs, useChosenGame } from './parts';
import { PlayerTournaments } from './player-tournaments';

/** Without an id, it is the viewer's own page. */
export function PlayerPage(): ReactNode {
  const id = useSearchParams().get('id');
  return <ForPlayers>{(viewerId) => <Lookup key={id} playerId={id || viewerId} viewerId={viewerId} />}</ForPlayers>;
}

function Lookup({ playerId, viewerId }: { playerId: string; viewerId: string }): ReactNode {
  const found = useQuery(statsQueries.player(playerId));
  const failure = useFailure(found);
  if (failure?.status === 404) {
    return <DeadEnd title="No such player">The link may be wrong, or the player may have left for good.</DeadEnd>;
  }
  if (failure?.status === 403) return <DeadEnd title="Cards close to the chest">{failure.message}</DeadEnd>;
  return (
    <Loaded query={found} title="Stats">
      {(player) => <Player player={player} viewerId={viewerId} />}
    </Loaded>
  );
}

function Player({ player, viewerId }: { player: PlayerStats; viewerId: string }): ReactNode {
  const played = (game: string): number => player.games[game]?.played ?? 0;
  const mostPlayed = GAMES.reduce((most, each) => (played(each.id) > played(most.id) ? each : most));
  const [chosen, choose] = useChosenGame(mostPlayed.id);
  const screens = screensOf(chosen) ?? mostPlayed;
  const stats = player.games[screens.id];
  const isOwn = player.playerId === viewerId;
  const setHidden = async (hidden: boolean): Promise<void> => {
    await api().stats.setPageHidden(hidden);
    invalidate(statsQueries.player(player.playerId));
  };
  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-4 sm:pt-4">
        <div className="flex min-w-0 items-center gap-3 sm:gap-4">
          <Avatar name={player.name} className="text-2xl sm:text-3xl" />
          <div className="min-w-0">
            <h1 className="text-3xl wrap-anywhere sm:text-4xl">
              <bdi>{player.name}</bdi>
            </h1>
            <p className="flex flex-wrap items-center gap-x-2 text-sm text-muted">
              {isOwn ? 'Your stats' : player.registered ? 'Member' : player.name.startsWith(BOT_MARK) ? 'Bot' : 'Guest'}
              {player.hidden && <Badge icon={EyeOff}>Hidden from others</Badge>}
              <span aria-hidden>·</span>
              {isOwn && !player.registered ? (
                <Link href="/sign-up/" prefetch={false} className="link">
                  Sign up to get a rating
                </Link>
              ) : (
                <Link href={`/leaderboards/?game=${screens.id}`} prefetch={false} className="link">
                  Leaderboard
                </Link>
              )}
              {GAMES.some(({ id }) => played(id) > 0) && (
                <a href="#history" className="link ml-1">
                  History
                </a>
              )}
            </p>
          </div>
          {!isOwn && <ReportButton player={player} />}
        </div>
        <GameTabs game={screens.id} onChange={choose} />
      </div>
      <CatchingUp figures={player} />
      {stats && <GameFigures screens={screens} stats={stats} isOwn={isOwn} />}
      <PlayerTournaments playerId={player.playerId} />
      <History player={player} viewerId={viewerId} />
      {isOwn && (
        <div className="panel px-4 py-3">
          <Toggle
            label="Hide my page"
            hint="Others can no longer open it, and you leave the leaderboards and their lists. Your games still count."
            checked={player.hidden}
            onChange={(hidden) => void attempt(() => setHidden(hidden))}
          />
        </div>
      )}
    </>
  );
}
