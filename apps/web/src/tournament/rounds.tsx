import type { Profile, TournamentTable, TournamentView } from '@bluffhouse/contracts';
import { useQuery } from '@tanstack/react-query';
import { Eye, Film } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { tournamentQueries } from '../api/tournament-queries';
import { useFailure } from '../lib/use-failure';
import { plural } from '../lib/words';
import { tablePath } from '../table/seating';
import { namesOf } from '../tournament-parts/facts';
import { Button, ButtonLink } from '../ui/button';
import { Notice } from '../ui/notice';
import { Segmented } from '../ui/segmented';
import { Loading } from '../ui/spinner';
import { TablePowers } from './director/table-powers';
import { isHeldUp, TableCard } from './table-card';

const FIRST_FEW = 12;

interface RoundsProps {
  tournament: TournamentView;
  profile: Profile;
  /** In the dashboard, where every game leads to the staff's replay. */
  asStaff?: boolean;
  /** An earlier round that is being looked at, or null for the latest. */
  chosen: number | null;
  onChoose: (round: number | null) => void;
}

/** The tables of each round. The director and staff also see how far the live ones have got. */
export function Rounds({ tournament, profile: { playerId }, asStaff, chosen, onChoose }: RoundsProps): ReactNode {
  const { id, revision, round: latest, rounds, status, director } = tournament;
  const [showsAll, setShowsAll] = useState(false);
  const round = chosen ?? latest;
  const directs = director.playerId === playerId && !asStaff;
  const seesProgress = Boolean(directs || asStaff) && status === 'playing' && round === latest;
  const earlier = useQuery({ ...tournamentQueries.rounds(id, revision), enabled: round < latest });
  const live = useQuery({ ...tournamentQueries.progress(id, latest), enabled: seesProgress });
  const failures = [useFailure(earlier), useFailure(live)];
  const failure = round < latest ? failures[0] : seesProgress ? failures[1] : null;
  const tables = round === latest ? tournament.tables : earlier.data?.rounds[round - 1]?.tables;
  const progress = new Map(seesProgress ? live.data?.tables.map((each) => [each.gameId, each]) : []);
  const progressOf = ({ gameId, ended }: TournamentTable): ReturnType<typeof progress.get> =>
    ended ? undefined : progress.get(gameId);
  const nameOf = namesOf(tournament);

  const sitsAt = ({ playerIds }: TournamentTable): boolean => playerIds.includes(playerId);
  const isStuck = (table: TournamentTable): boolean => {
    const found = progressOf(table);
    return found !== undefined && isHeldUp(found);
  };
  // Sorted by what changes once, so that a card does not move from under a finger at every turn.
  const sorted = [...(tables ?? [])].sort(
    (one, other) => Number(sitsAt(other)) - Number(sitsAt(one)) || Number(one.ended) - Number(other.ended),
  );
  const shown = sorted.filter((table, index) => showsAll || index < FIRST_FEW || isStuck(table));
  const stuck = sorted.filter(isStuck).length;

  const linkOf = (table: TournamentTable): ReactNode => {
    const { gameId, ended } = table;
    const look = { tone: 'felt', size: 'sm' } as const;
    if (asStaff || (ended && (directs || sitsAt(table)))) {
      return (
        <ButtonLink {...look} href={`${asStaff ? '/admin' : ''}/replay/?id=${gameId}`} icon={Film}>
          Replay
        </ButtonLink>
      );
    }
    if (ended) return null;
    return (
      <ButtonLink {...look} href={tablePath({ id: gameId, code: null })} icon={Eye}>
        {sitsAt(table) ? 'Open' : 'Watch'}
      </ButtonLink>
    );
  };

  return (
    <section
      aria-label="Tables"
      className={asStaff ? 'grid grid-cols-1 gap-3' : 'panel grid grid-cols-1 gap-3 p-4 sm:p-5'}
    >
      <div className="flex items-baseline justify-between gap-2">
        <h2 className="text-xl">{round > rounds ? 'The final' : `Round ${round}`}</h2>
        <span className="text-sm text-muted">
          {stuck > 0 && <span className="text-ember-300">{stuck} held up · </span>}
          {tables && `${tables.filter(({ ended }) => ended).length} of ${plural(tables.length, 'table')} ended`}
        </span>
      </div>
      {latest > 1 && (
        <Segmented
          label="Round"
          hideLabel
          choices={Array.from({ length: latest }, (_, index) => ({
            value: index + 1,
            label: index < rounds ? index + 1 : 'Final',
          }))}
          value={round}
          onChange={(value) => onChoose(value < latest ? value : null)}
        />
      )}
      {failure && <Notice tone="error">{failure.message}</Notice>}
      {!tables && !failure && <Loading />}
      <ol className="grid grid-cols-1 gap-2 sm:grid-cols-2">
        {shown.map((table) => {
          const found = progressOf(table);
          return (
            <TableCard key={table.gameId} {...{ table, nameOf, playerId }} progress={found}>
              {directs && found && <TablePowers tournament={tournament} progress={found} />}
              {linkOf(table)}
              {table.ended && sitsAt(table) && !asStaff && (
                <ButtonLink href={tablePath({ id: table.gameId, code: null })} tone="ghost" size="sm">
                  Results
                </ButtonLink>
              )}
            </TableCard>
          );
        })}
      </ol>
      {shown.length < sorted.length && (
        <Button tone="felt" size="sm" onClick={() => setShowsAll(true)}>
          Show all {sorted.length} tables
        </Button>
      )}
    </section>
  );
}
