import { MIN_TOURNAMENT_PLAYERS, tableSizes, type TournamentView } from '@bluffhouse/contracts';
import { AlarmClock, OctagonX, Pause, Play } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { duration, plural } from '../../lib/words';
import { useServerNow } from '../../table/play/clock';
import { isOver, lastRoundOf, wouldForfeit } from '../../tournament-parts/facts';
import { roundName } from '../../tournament-parts/words';
import { Button } from '../../ui/button';
import { Segmented } from '../../ui/segmented';
import { Confirm, Sheet } from '../../ui/sheet';
import { useCommands, type Commands } from '../commands';
import { ForfeitWarning } from './forfeit-warning';

const WARNINGS = [0, 60, 120, 300].map((value) => ({ value, label: value ? `In ${duration(value)}` : 'Now' }));

function seatingOf({ standings: { length }, tableSize, rounds }: TournamentView): string {
  if (length < MIN_TOURNAMENT_PLAYERS) return `You can start once ${MIN_TOURNAMENT_PLAYERS} have entered.`;
  const sizes = tableSizes(length, tableSize);
  const each = [...new Set(sizes)].reverse().join(' or ');
  const late = rounds > 1 ? 'Latecomers join in the next round.' : 'Starting closes the entries.';
  return `${length} players make ${plural(sizes.length, 'table')} of ${each}. ${late}`;
}

/** The director's powers over the whole tournament. */
export function Desk({ tournament }: { tournament: TournamentView }): ReactNode {
  const { id, status, round, paused, startsAt, standings } = tournament;
  const { busy, send } = useCommands(id);
  const [callingIn, setCallingIn] = useState<number | null>(null);
  const [cancelling, setCancelling] = useState(false);
  if (isOver(tournament)) return null;
  const canPause = paused || (round < lastRoundOf(tournament) && (round > 0 || startsAt !== null));
  const pauseWords = status === 'playing' ? 'Pause after this round' : 'Pause';
  return (
    <section aria-label="Director" className="panel grid grid-cols-1 gap-3 p-4 sm:p-5">
      <div className="flex items-center justify-between gap-2">
        <h2 className="text-xl">Director</h2>
        <Button tone="ghost" size="sm" icon={OctagonX} className="text-muted" onClick={() => setCancelling(true)}>
          Call it off
        </Button>
      </div>
      {status === 'open' && <p className="text-sm text-muted">{seatingOf(tournament)}</p>}
      <div className="flex flex-wrap gap-2.5 *:grow">
        {status === 'open' && (
          <Button
            size="lg"
            icon={Play}
            busy={busy}
            resting={standings.length < MIN_TOURNAMENT_PLAYERS}
            onClick={() => send({ type: 'StartTournament' })}
          >
            {startsAt ? 'Start now' : 'Start the tournament'}
          </Button>
        )}
        {canPause && (
          <Button
            tone={paused ? 'brass' : 'felt'}
            icon={paused ? Play : Pause}
            busy={busy}
            onClick={() => send({ type: paused ? 'ResumeTournament' : 'PauseTournament' })}
          >
            {paused ? 'Resume' : pauseWords}
          </Button>
        )}
        {status === 'playing' && (
          <Button tone="felt" icon={AlarmClock} onClick={() => setCallingIn(round)}>
            Call time
          </Button>
        )}
      </div>
      {status === 'playing' && callingIn === round && (
        <CallTime tournament={tournament} send={send} onClose={() => setCallingIn(null)} />
      )}
      {cancelling && (
        <Confirm
          title="Call the tournament off?"
          action="End it for everyone"
          onConfirm={() => send({ type: 'CancelTournament' })}
          onClose={() => setCancelling(false)}
        >
          Games in play close at once, nobody wins, and it cannot be reopened.
        </Confirm>
      )}
    </section>
  );
}

interface CallTimeProps extends Pick<Commands, 'send'> {
  tournament: TournamentView;
  onClose: () => void;
}

function CallTime({ tournament, send, onClose }: CallTimeProps): ReactNode {
  const { round, timeCalledFor } = tournament;
  const [chosen, choose] = useState(timeCalledFor ? 0 : 60);
  const now = useServerNow();
  const choices = WARNINGS.filter(
    ({ value }) => !value || !timeCalledFor || now + value * 1000 < Date.parse(timeCalledFor),
  );
  const seconds = choices.some(({ value }) => value === chosen) ? chosen : 0;
  const forfeit = wouldForfeit(tournament);
  const call = (): void => {
    send({ type: 'CallTime', round, seconds, forfeit });
    onClose();
  };
  const footer = (
    <Button tone="ember" icon={AlarmClock} onClick={call}>
      {seconds ? `End the games in ${duration(seconds)}` : 'End the games now'}
      {forfeit && ', and rank last'}
    </Button>
  );
  return (
    <Sheet title={`Call time on ${roundName(tournament, round)}`} onClose={onClose} footer={footer}>
      <p className="mb-4 text-muted">
        Every game that is still on ends with its scores as they stand. Its players see the countdown.
        {timeCalledFor && ' You have called time already, so you can only bring the end forward.'}
        <ForfeitWarning tournament={tournament} />
      </p>
      <Segmented label="When" choices={choices} value={seconds} onChange={choose} />
    </Sheet>
  );
}
