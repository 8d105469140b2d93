import type { PlayerCommand } from '@bluffhouse/client';
import { HOST_EXPIRY_MS, type TableProgress, type TournamentView } from '@bluffhouse/contracts';
import { AlarmClockPlus, Pause, Play, SlidersHorizontal, TimerOff, UserX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { api } from '../../api/client';
import { invalidate } from '../../api/query-client';
import { tournamentQueries } from '../../api/tournament-queries';
import { isolated } from '../../lib/words';
import { useServerNow } from '../../table/play/clock';
import { TimeUntil } from '../../table/time-until';
import { namesOf, standingOf } from '../../tournament-parts/facts';
import { Button, IconButton } from '../../ui/button';
import { Confirm, Sheet } from '../../ui/sheet';
import { useAction, type Action } from '../../ui/use-action';
import { SeatState } from '../table-card';

const EXTRA_SECONDS = 30;

interface TablePowersProps {
  tournament: TournamentView;
  progress: TableProgress;
}

interface Sending extends Pick<Action, 'busy'> {
  send: (command: PlayerCommand) => void;
}

/** A host's powers at one table. A director who plays has only those that give time, and not at their own. */
export function TablePowers({ tournament, progress }: TablePowersProps): ReactNode {
  const { id, round, director } = tournament;
  const { gameId, status, seats } = progress;
  const [isOpen, setOpen] = useState(false);
  const { busy, run } = useAction();
  const plays = standingOf(tournament, director.playerId) !== undefined;
  const send: Sending['send'] = (command) =>
    run(async () => {
      await api().games.send(gameId, command);
      invalidate(tournamentQueries.progress(id, round));
    });

  if (status === 'lobby') {
    if (plays) return null;
    return (
      <Button size="sm" icon={Play} busy={busy} onClick={() => send({ type: 'StartGame' })}>
        Start without them
      </Button>
    );
  }
  if (status !== 'playing' || seats.some(({ playerId }) => playerId === director.playerId)) return null;
  return (
    <>
      <Button tone="felt" size="sm" icon={SlidersHorizontal} onClick={() => setOpen(true)}>
        Step in
      </Button>
      {isOpen && <PowersSheet {...{ tournament, progress, plays, busy, send }} onClose={() => setOpen(false)} />}
    </>
  );
}

function PowersSheet(props: TablePowersProps & Sending & { plays: boolean; onClose: () => void }): ReactNode {
  const { tournament, progress, plays, busy, send, onClose } = props;
  const { number, turn, paused, deadline, askedAt, hold, seats } = progress;
  const [removingId, setRemovingId] = useState<string | null>(null);
  const now = useServerNow();
  const waitSeconds = askedAt ? Math.ceil((Date.parse(askedAt) + HOST_EXPIRY_MS - now) / 1000) : 0;
  const nameOf = namesOf(tournament);
  return (
    <Sheet title={`Table ${number}`} onClose={onClose}>
      <div className="grid grid-cols-2 gap-2.5">
        <p className="col-span-2 text-muted">
          {hold ? 'Play is on hold until someone comes back.' : paused && 'The clock is paused.'}
          {!hold && deadline && (
            <>
              The clock runs out <TimeUntil at={deadline} />.
            </>
          )}
        </p>
        <Button
          tone="felt"
          icon={paused ? Play : Pause}
          resting={busy || hold !== null}
          onClick={() => send({ type: paused ? 'ResumeClock' : 'PauseClock' })}
        >
          {paused ? 'Resume clock' : 'Pause clock'}
        </Button>
        <Button
          tone="felt"
          icon={AlarmClockPlus}
          resting={busy || !deadline || hold !== null}
          onClick={() => send({ type: 'AddTime', turn, seconds: EXTRA_SECONDS })}
        >
          Add {EXTRA_SECONDS} s
        </Button>
        {plays ? (
          <p className="col-span-2 text-sm text-muted">You are playing, so you cannot hurry or remove anyone.</p>
        ) : (
          <>
            <Button
              tone="felt"
              icon={TimerOff}
              className="col-span-2 tabular-nums"
              resting={busy || waitSeconds > 0 || hold !== null}
              onClick={() => send({ type: 'ExpireDecision', turn })}
            >
              Call time on this turn{waitSeconds > 0 && ` (in ${waitSeconds} s)`}
            </Button>
            <ul className="col-span-2 mt-2 grid grid-cols-1 gap-1.5">
              {seats.map((seat) => (
                <li key={seat.playerId} className="well flex min-h-11 items-center justify-between gap-2 pl-3">
                  <span className="flex min-w-0 flex-wrap items-center gap-x-1.5 gap-y-0.5 py-1.5">
                    <bdi className="truncate">{nameOf(seat.playerId)}</bdi>
                    <SeatState seat={seat} progress={progress} />
                  </span>
                  <IconButton
                    icon={UserX}
                    label={`Remove ${nameOf(seat.playerId)} from this game`}
                    disabled={seat.away === 'removed'}
                    className="text-muted"
                    onClick={() => setRemovingId(seat.playerId)}
                  />
                </li>
              ))}
            </ul>
          </>
        )}
      </div>
      {removingId && (
        <Confirm
          title={`Remove ${isolated(nameOf(removingId))} from this game?`}
          action="Remove"
          onConfirm={() => send({ type: 'RemovePlayer', playerId: removingId })}
          onClose={() => setRemovingId(null)}
        >
          They rank last in it, and cannot take their seat back. To keep them out of later rounds, withdraw them in the
          standings.
        </Confirm>
      )}
    </Sheet>
  );
}
