'use client';

import type { PlayerQuery } from '@bluffhouse/contracts';
import { useQuery } from '@tanstack/react-query';
import { Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { moderationQueries } from '../../api/queries';
import { useAddress, useAddressField } from '../../ui/address';
import { Avatar } from '../../ui/avatar';
import { Button } from '../../ui/button';
import { TextField } from '../../ui/field';
import { Loaded } from '../../ui/loaded';
import { usePaging } from '../../ui/pager';
import { Segmented, type Choice } from '../../ui/segmented';
import { PlayerBadges, Row, Rows, Split } from '../moderation/parts';
import { AdminHeading } from '../shell/heading';
import { RecordPanel } from './record-panel';

const GROUPS: readonly Choice<NonNullable<PlayerQuery['only']> | null>[] = [
  { value: null, label: 'All' },
  { value: 'staff', label: 'Staff' },
  { value: 'muted', label: 'Muted' },
  { value: 'barred', label: 'Barred' },
  { value: 'banned', label: 'Banned' },
];

export function PlayersPage(): ReactNode {
  const [query, change] = useAddress();
  const q = query.get('q') ?? '';
  const only = GROUPS.find(({ value }) => value === query.get('only'))?.value ?? undefined;
  const chosen = query.get('id');
  const words = useAddressField('q', 'on-submit');
  const paging = usePaging();
  const { cursor } = paging;
  const found = useQuery(moderationQueries.players({ q, only, cursor }));

  const list = (
    <>
      <form
        role="search"
        onSubmit={(event) => {
          event.preventDefault();
          change({ q: words.value.trim() });
          void found.refetch();
        }}
      >
        <TextField
          label="Name, username or id"
          hideLabel
          type="search"
          placeholder="Name, username or id"
          maxLength={64}
          {...words}
          after={<Button type="submit" aria-label="Search" icon={Search} />}
        />
      </form>
      <Segmented label="Show" hideLabel choices={GROUPS} value={only ?? null} onChange={(to) => change({ only: to })} />
      <Loaded query={found}>
        {({ players, next }) => (
          <Rows label="Players" empty="Nobody matches that." paging={paging} next={next}>
            {players.map((player) => (
              <Row
                key={player.playerId}
                isChosen={player.playerId === chosen}
                onChoose={() => (change({ id: player.playerId }, 'pushState'), scrollTo({ top: 0 }))}
              >
                <span className="flex items-center gap-2.5">
                  <Avatar name={player.name} className="text-sm" />
                  <span className="min-w-0 flex-1">
                    <bdi className="block truncate font-medium">{player.name}</bdi>
                    {player.username && <span className="block truncate text-xs text-muted">{player.username}</span>}
                  </span>
                  <span className="flex max-w-[55%] flex-wrap justify-end gap-1">
                    <PlayerBadges player={player} />
                  </span>
                </span>
              </Row>
            ))}
          </Rows>
        )}
      </Loaded>
    </>
  );

  return (
    <>
      <AdminHeading title="Players" lead="Find anyone, read their record, and act on it." />
      <Split
        list={list}
        detail={chosen && <RecordPanel key={chosen} playerId={chosen} onErased={() => change({ id: null })} />}
        placeholder="Choose a player to see their record."
        back="All players"
        onBack={() => change({ id: null })}
      />
    </>
  );
}
