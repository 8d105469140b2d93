'use client';

import type { GameSearch, Status } from '@bluffhouse/contracts';
import { useQuery } from '@tanstack/react-query';
import { Search } from 'lucide-react';
import { useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { adminQueries } from '../../api/queries';
import { GAMES } from '../../games/registry';
import { STATUSES } from '../../games/status-badge';
import { Button } from '../../ui/button';
import { SelectField, TextField } from '../../ui/field';
import { Loaded } from '../../ui/loaded';
import { Pager, usePaging } from '../../ui/pager';
import { AdminHeading } from '../shell/heading';
import { GamesTable } from './games-table';

/** The start of a day in the reader's own zone, in which the list shows its times too. */
function startOfDay(date: string | null, daysLater = 0): string | undefined {
  const start = new Date(`${date}T00:00`);
  start.setDate(start.getDate() + daysLater);
  return Number.isNaN(start.getTime()) ? undefined : start.toISOString();
}

function searchOf(params: URLSearchParams): GameSearch {
  const [q, status, game] = ['q', 'status', 'game'].map((name) => params.get(name) || undefined);
  const [from, before] = [startOfDay(params.get('from')), startOfDay(params.get('to'), 1)];
  return { q, status: status as Status | undefined, game, from, before };
}

/** The filters live in the address, so a search has a link and outlasts a visit to a replay. */
function apply(form: HTMLFormElement | null): void {
  const filled = [...new FormData(form ?? undefined)].flatMap(([name, value]) =>
    typeof value === 'string' && value ? [[name, value]] : [],
  );
  history.replaceState(null, '', `?${new URLSearchParams(filled)}`);
}

export function GamesPage(): ReactNode {
  const params = useSearchParams();
  const filters = params.toString();
  const paging = usePaging(filters);
  const { cursor } = paging;
  const found = useQuery(adminQueries.games({ ...searchOf(params), cursor }));
  const field = (name: string): { name: string; defaultValue: string } => ({
    name,
    defaultValue: params.get(name) ?? '',
  });

  return (
    <>
      <AdminHeading title="Games" />
      <form
        role="search"
        className="panel grid grid-cols-2 gap-3 p-4 lg:grid-cols-[2.4fr_1fr_1fr_1fr_1fr]"
        onChange={({ target, currentTarget }) => (target as Element).matches('[name=q]') || apply(currentTarget)}
        onSubmit={(event) => {
          event.preventDefault();
          apply(event.currentTarget);
          void found.refetch();
        }}
      >
        <div className="max-lg:col-span-2">
          <TextField
            label="Player, code or id"
            type="search"
            maxLength={100}
            {...field('q')}
            after={<Button type="submit" icon={Search} aria-label="Search" />}
          />
        </div>
        <SelectField label="Game" {...field('game')}>
          <option value="">Any</option>
          {GAMES.map(({ id, title }) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
        </SelectField>
        <SelectField label="Status" {...field('status')}>
          <option value="">Any</option>
          {Object.entries(STATUSES).map(([status, { label }]) => (
            <option key={status} value={status}>
              {label}
            </option>
          ))}
        </SelectField>
        <TextField label="From" type="date" max="9999-12-30" {...field('from')} />
        <TextField label="To" type="date" max="9999-12-30" {...field('to')} />
      </form>
      <Loaded query={found}>
        {({ games, next }) => (
          <>
            <GamesTable
              label="Games"
              games={games}
              empty={filters ? 'No game matches that.' : 'No game has been played yet.'}
            />
            <Pager paging={paging} next={next} />
          </>
        )}
      </Loaded>
    </>
  );
}
