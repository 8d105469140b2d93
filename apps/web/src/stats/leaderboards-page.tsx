'use client';

import type { Leaderboard } from '@bluffhouse/contracts';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { statsQueries } from '../api/queries';
import { cx } from '../lib/cx';
import { numeral, percent } from '../lib/words';
import { Badge } from '../ui/badge';
import { ButtonLink } from '../ui/button';
import { DataTable, type Column } from '../ui/data-table';
import { Loaded } from '../ui/loaded';
import { EmptyState, CatchingUp, ForPlayers, GameTabs, useChosenGame } from './parts';
import { PlayerLink } from './player-link';

type Row = Leaderboard['players'][number];

const MEDALS = ['bg-brass-400 text-ink', 'bg-[#d5d4ca] text-ink', 'bg-[#dba273] text-ink'];

const columnsFor = (viewerId: string): Column<Row>[] => [
  {
    heading: '#',
    className: 'w-0 pr-0 text-center',
    cell: ({ place }) => (
      <span className={cx('grid size-7 place-items-center rounded-lg font-display font-semibold', MEDALS[place - 1])}>
        {place}
      </span>
    ),
  },
  {
    heading: 'Player',
    className: 'w-full max-w-0',
    cell: ({ playerId, name }) => (
      <div className="flex items-center gap-2 text-base">
        <PlayerLink playerId={playerId} name={name} />
        {playerId === viewerId && <Badge tone="brass">You</Badge>}
      </div>
    ),
  },
  { heading: 'Played', className: 'text-right tabular-nums max-sm:hidden', cell: ({ played }) => numeral(played) },
  {
    heading: 'Won',
    className: 'text-right tabular-nums max-sm:hidden',
    cell: ({ won, played }) => percent(won, played),
  },
  {
    heading: 'Rating',
    className: 'text-right',
    cell: ({ rating }) => <span className="font-display text-lg font-semibold tabular-nums">{rating}</span>,
  },
];

export function LeaderboardsPage(): ReactNode {
  return <ForPlayers>{(viewerId) => <Boards viewerId={viewerId} />}</ForPlayers>;
}

function Boards({ viewerId }: { viewerId: string }): ReactNode {
  const [game, setGame] = useChosenGame();
  const leaderboard = useQuery(statsQueries.leaderboard(game));
  return (
    <>
      <GameTabs game={game} onChange={setGame} />
      <Loaded query={leaderboard}>{(board) => <Board board={board} viewerId={viewerId} />}</Loaded>
    </>
  );
}

function Board({ board, viewerId }: { board: Leaderboard; viewerId: string }): ReactNode {
  const rule = `It takes ${board.minimumGames} rated games to be listed. A game is rated when everyone at the table has an account.`;
  return (
    <>
      <CatchingUp figures={board} />
      {board.players.length === 0 ? (
        <EmptyState title="The top spot is free" action={<ButtonLink href="/">Play a game</ButtonLink>}>
          {rule}
        </EmptyState>
      ) : (
        <>
          <DataTable
            label="Leaderboard"
            columns={columnsFor(viewerId)}
            rows={board.players}
            keyOf={(row) => row.playerId}
            empty=""
          />
          <p className="text-sm text-muted">{rule}</p>
        </>
      )}
    </>
  );
}
