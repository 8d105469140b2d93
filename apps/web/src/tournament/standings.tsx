import type { TournamentStanding, TournamentView } from '@bluffhouse/contracts';
import { UserX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { cx } from '../lib/cx';
import { ordinal, plural } from '../lib/words';
import { hasScores, isBeforeFinal, isOver, seatInFinal } from '../tournament-parts/facts';
import { WITHDRAWALS } from '../tournament-parts/words';
import { Avatar } from '../ui/avatar';
import { Badge } from '../ui/badge';
import { Button, IconButton } from '../ui/button';
import { TextField } from '../ui/field';
import { WithdrawSheet } from './director/withdraw-sheet';

const FIRST_FEW = 16;

interface StandingsProps {
  tournament: TournamentView;
  playerId: string;
}

/** Before the start, who has entered. A large field shows its best and the reader, until more is asked for. */
export function Standings({ tournament, playerId }: StandingsProps): ReactNode {
  const { standings, round, director } = tournament;
  const [showsAll, setShowsAll] = useState(false);
  const [sought, setSought] = useState('');
  const [withdrawing, setWithdrawing] = useState<TournamentStanding | null>(null);
  const words = sought.trim().toLowerCase();
  const shown = standings.filter((each, index) =>
    words ? each.name.toLowerCase().includes(words) : showsAll || index < FIRST_FEW || each.playerId === playerId,
  );
  const directs = director.playerId === playerId && !isOver(tournament);
  const title = round === 0 ? 'Players' : 'Standings';
  return (
    <section className="panel grid grid-cols-1 gap-3 p-4 sm:p-5">
      <div className="flex items-baseline justify-between gap-2">
        <h2 className="text-xl">{title}</h2>
        <span className="text-sm text-muted">{plural(standings.length, 'player')}</span>
      </div>
      {standings.length > FIRST_FEW && (
        <TextField
          label="Find a player"
          hideLabel
          type="search"
          placeholder="Find a player"
          value={sought}
          onChange={(event) => setSought(event.target.value)}
        />
      )}
      {shown.length === 0 && (
        <p className="well px-4 py-6 text-center text-sm text-muted">
          {words ? 'Nobody of that name has entered.' : 'Nobody has entered yet.'}
        </p>
      )}
      <ol aria-label={title} className="grid grid-cols-1 gap-1.5 empty:hidden">
        {shown.map((each) => (
          <Row key={each.playerId} tournament={tournament} standing={each} isYou={each.playerId === playerId}>
            {directs && (
              <IconButton
                icon={UserX}
                label={`Withdraw ${each.name}`}
                className={cx(
                  '-mx-1.5 text-muted',
                  (each.playerId === playerId || each.withdrawn === 'barred') && 'invisible',
                )}
                onClick={() => setWithdrawing(each)}
              />
            )}
          </Row>
        ))}
      </ol>
      {!words && shown.length < standings.length && (
        <Button tone="felt" size="sm" onClick={() => setShowsAll(true)}>
          Show all {standings.length}
        </Button>
      )}
      {withdrawing && directs && (
        <WithdrawSheet tournament={tournament} player={withdrawing} onClose={() => setWithdrawing(null)} />
      )}
    </section>
  );
}

interface RowProps {
  tournament: TournamentView;
  standing: TournamentStanding;
  isYou: boolean;
  children: ReactNode;
}

function Row({ tournament, standing, isYou, children }: RowProps): ReactNode {
  const { round, rounds, standings } = tournament;
  const isRanked = hasScores(tournament);
  const finalSeat = isBeforeFinal(tournament) ? seatInFinal(tournament, standing) : 'no';
  const { name, rank, points, byRound, tablemateMean, finalRank, withdrawn, forfeited } = standing;
  const isTieBroken = standings.some(
    (other) => other.points === points && other.rank !== rank && other.finalRank === null && !other.forfeited,
  );
  const notes = [
    rounds > 1 &&
      round > 1 &&
      byRound
        .slice(0, round)
        .map((scored) => scored ?? '–')
        .join(' · '),
    finalRank !== null && `${ordinal(finalRank)} in the final`,
    finalRank === null && !forfeited && isTieBroken && `tablemates averaged ${Math.round(tablemateMean * 10) / 10}`,
  ];
  return (
    <li
      className={cx(
        'well flex min-h-12 items-center gap-2.5 px-3 py-1.5',
        isYou && 'bg-brass-400/15 ring-1 ring-brass-400/60',
      )}
    >
      {isRanked && <span className="min-w-8 shrink-0 font-display font-semibold text-brass-300">{ordinal(rank)}</span>}
      <Avatar name={name} className={cx('text-sm', isRanked && 'max-sm:hidden')} />
      <div className="min-w-0 flex-1">
        <p className="flex flex-wrap items-center gap-x-2 gap-y-0.5 leading-tight">
          <bdi className={cx('font-medium wrap-anywhere', withdrawn && 'text-muted')}>{name}</bdi>
          {isYou && <Badge tone="mint">You</Badge>}
          {finalSeat !== 'no' && <Badge tone="brass">{finalSeat === 'yes' ? 'Final' : 'Final, by lot'}</Badge>}
          {withdrawn && <Badge tone="ember">{WITHDRAWALS[withdrawn]}</Badge>}
          {forfeited && <Badge tone="ember">Forfeited as director</Badge>}
        </p>
        {isRanked && <p className="text-xs text-muted tabular-nums">{notes.filter(Boolean).join(', ')}</p>}
      </div>
      {isRanked && (
        <b className="font-display text-lg tabular-nums">
          {points}
          <span className="sr-only"> points</span>
        </b>
      )}
      {children}
    </li>
  );
}
