'use client';

import { useQuery } from '@tanstack/react-query';
import { Eye, Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { tournamentQueries } from '../api/tournament-queries';
import { useSession } from '../session/session';
import { NEW_TOURNAMENT_PATH } from '../tournament-parts/paths';
import { TournamentRows } from '../tournament-parts/tournament-rows';
import { useChoice } from '../ui/address';
import { Button, ButtonLink } from '../ui/button';
import { Loaded } from '../ui/loaded';
import { Pager, usePaging } from '../ui/pager';
import { Segmented } from '../ui/segmented';
import { Loading } from '../ui/spinner';
import { attempt } from '../ui/use-action';

const LISTS = {
  open: {
    label: 'On now',
    ended: false,
    empty: 'No public tournament is open. Anyone with an account can direct one.',
  },
  over: { label: 'Finished', ended: true, empty: 'No public tournament has finished yet.' },
  yours: {
    label: 'Yours',
    ended: undefined,
    empty: 'Those that you enter or direct are listed here, private ones too.',
  },
};
type List = keyof typeof LISTS;
const NAMES = Object.keys(LISTS) as List[];
const EMPTY = 'panel grid justify-items-center gap-3 px-4 py-10 text-center text-muted';

export function ListPage(): ReactNode {
  const { profile, loading, askForName } = useSession();
  const [list, choose] = useChoice('show', NAMES);
  const paging = usePaging();
  const { ended, empty } = LISTS[list];
  const whose = list === 'yours' ? (profile?.playerId ?? null) : null;
  const found = useQuery({
    ...tournamentQueries.list(whose, { ended, cursor: paging.cursor }),
    enabled: profile !== null,
  });
  return (
    <>
      <div className="grid grid-cols-1 items-center gap-3 sm:grid-cols-[1fr_auto]">
        <Segmented<List>
          label="Show"
          hideLabel
          choices={NAMES.map((value) => ({ value, label: LISTS[value].label }))}
          value={list}
          onChange={choose}
        />
        <ButtonLink href={NEW_TOURNAMENT_PATH} icon={Trophy}>
          Direct a tournament
        </ButtonLink>
      </div>
      {loading && <Loading />}
      {!loading && !profile && (
        <div className={EMPTY}>
          Give a name, and see what is on.
          <Button tone="felt" icon={Eye} onClick={() => void attempt(askForName)}>
            See the tournaments
          </Button>
        </div>
      )}
      {profile && (
        <Loaded query={found}>
          {({ tournaments, next }) => (
            <Pager paging={paging} next={next}>
              {tournaments.length === 0 ? (
                <p className={EMPTY}>{empty}</p>
              ) : (
                <div className="panel p-2 sm:p-3">
                  <TournamentRows tournaments={tournaments} />
                </div>
              )}
            </Pager>
          )}
        </Loaded>
      )}
    </>
  );
}
