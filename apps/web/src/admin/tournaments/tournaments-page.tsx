'use client';

import { useQuery } from '@tanstack/react-query';
import { EyeOff, Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { tournamentQueries } from '../../api/tournament-queries';
import { cx } from '../../lib/cx';
import { TournamentLine } from '../../tournament-parts/tournament-rows';
import { useAddress, useAddressField } from '../../ui/address';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { TextField } from '../../ui/field';
import { FilterSelect } from '../../ui/filter-fields';
import { Loaded } from '../../ui/loaded';
import { Pager, usePaging } from '../../ui/pager';
import { Split } from '../moderation/parts';
import { AdminHeading } from '../shell/heading';
import { TournamentPanel } from './tournament-panel';

const STATES = [
  ['false', 'Not over'],
  ['true', 'Over'],
] as const;

export function TournamentsPage(): ReactNode {
  const [query, change] = useAddress();
  const paging = usePaging();
  const words = useAddressField('q', 'on-submit');
  const q = query.get('q') ?? undefined;
  const ended = query.has('ended') ? query.get('ended') === 'true' : undefined;
  const chosenId = query.get('id');
  const found = useQuery(tournamentQueries.search({ q, ended, cursor: paging.cursor }));

  const list = (
    <>
      <form
        role="search"
        className="grid grid-cols-1 gap-3"
        onSubmit={(event) => {
          event.preventDefault();
          change({ q: words.value.trim() });
        }}
      >
        <TextField
          label="Name, code, or the id of a player or game"
          type="search"
          maxLength={100}
          {...words}
          after={<Button type="submit" icon={Search} aria-label="Search" />}
        />
        <FilterSelect name="ended" label="Status" options={STATES} />
      </form>
      <Loaded query={found}>
        {({ tournaments, next }) => (
          <Pager paging={paging} next={next}>
            {tournaments.length === 0 && (
              <p className="panel px-4 py-10 text-center text-muted">
                {q || ended !== undefined ? 'No tournament matches that.' : 'Nobody has opened a tournament yet.'}
              </p>
            )}
            <ul aria-label="Tournaments" className="grid grid-cols-1 gap-1.5 empty:hidden">
              {tournaments.map((each) => (
                <li key={each.id}>
                  <button
                    type="button"
                    aria-current={each.id === chosenId || undefined}
                    className={cx(
                      'panel flex w-full items-start gap-2 p-3 text-left',
                      each.id === chosenId && 'border-brass-400',
                    )}
                    onClick={() => change({ id: each.id }, 'pushState')}
                  >
                    <TournamentLine tournament={each} />
                    {each.nameHidden && <Badge icon={EyeOff}>Hidden</Badge>}
                  </button>
                </li>
              ))}
            </ul>
          </Pager>
        )}
      </Loaded>
    </>
  );
  return (
    <>
      <AdminHeading title="Tournaments" />
      <Split
        list={list}
        detail={chosenId ? <TournamentPanel key={chosenId} id={chosenId} /> : null}
        placeholder="Choose a tournament to see its tables, hide its name, audit it or end it."
        back="All tournaments"
        onBack={() => change({ id: null }, 'pushState')}
      />
    </>
  );
}
