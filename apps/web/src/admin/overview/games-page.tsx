'use client';

import type { FoundGame, GameSearch, Status } from '@bluffhouse/contracts';
import { useQuery } from '@tanstack/react-query';
import { Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { adminQueries } from '../../api/queries';
import { GAMES, screensOf } from '../../games/registry';
import { STATUSES } from '../../games/status-badge';
import { listOfNames } from '../../lib/words';
import { startOfDay, useAddress, useAddressField } from '../../ui/address';
import { Button } from '../../ui/button';
import { TextField } from '../../ui/field';
import { FilterDay, FilterSelect } from '../../ui/filter-fields';
import { Loaded } from '../../ui/loaded';
import { Pager, usePaging } from '../../ui/pager';
import { AdminHeading } from '../shell/heading';
import { GamesTable } from './games-table';

const searchOf = (query: URLSearchParams): GameSearch => ({
  q: query.get('q') ?? undefined,
  with: query.get('with') ?? undefined,
  status: (Object.keys(STATUSES) as Status[]).find((status) => status === query.get('status')),
  game: screensOf(query.get('game'))?.id,
  from: startOfDay(query.get('from')),
  before: startOfDay(query.get('to'), 1),
});

/** A link fills the fields with ids, so the page says whose they are. */
function whoseGames(search: GameSearch, games: readonly FoundGame[]): string | undefined {
  const seats = games.flatMap((game) => game.seats);
  const asked = [search.q, search.with].filter(Boolean);
  const players = asked.flatMap((id) => seats.find(({ playerId }) => playerId === id) ?? []);
  if (players.length === 0 || players.length < asked.length) return undefined;
  return `Where ${listOfNames(players)} sat${players.length > 1 ? ' together' : ''}.`;
}

export function GamesPage(): ReactNode {
  const [query, change] = useAddress();
  const search = searchOf(query);
  const paging = usePaging();
  const found = useQuery(adminQueries.games({ ...search, cursor: paging.cursor }));
  const words = useAddressField('q', 'on-submit');
  const partner = useAddressField('with', 'on-submit');
  const saveWords = (): void => change({ q: words.value.trim(), with: partner.value.trim() });

  return (
    <>
      <AdminHeading title="Games" lead={whoseGames(search, found.data?.games ?? [])} />
      <form
        role="search"
        className="panel grid grid-cols-2 gap-3 p-4 md:grid-cols-4"
        onChange={({ target }) => (target as Element).matches('[type=search]') || saveWords()}
        onSubmit={(event) => {
          event.preventDefault();
          saveWords();
          void found.refetch();
        }}
      >
        <div className="col-span-2">
          <TextField label="Player, code or id" type="search" maxLength={100} {...words} />
        </div>
        <div className="col-span-2">
          <TextField
            label="Together with"
            type="search"
            placeholder="Another name or id"
            maxLength={100}
            {...partner}
            after={<Button type="submit" icon={Search} aria-label="Search" />}
          />
        </div>
        <FilterSelect name="game" label="Game" options={GAMES.map(({ id, title }) => [id, title])} />
        <FilterSelect
          name="status"
          label="Status"
          options={Object.entries(STATUSES).map(([status, { label }]) => [status, label])}
        />
        <FilterDay name="from" label="From" />
        <FilterDay name="to" label="To" />
      </form>
      <Loaded query={found}>
        {({ games, next }) => (
          <Pager paging={paging} next={next}>
            <GamesTable
              label="Games"
              games={games}
              showsResults
              empty={Object.values(search).some(Boolean) ? 'No game matches that.' : 'No game has been played yet.'}
            />
          </Pager>
        )}
      </Loaded>
    </>
  );
}
