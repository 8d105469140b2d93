import type { Profile, TournamentView } from '@bluffhouse/contracts';
import { Armchair, LogOut } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { authPath } from '../session/return-path';
import { useCanSignUp } from '../session/use-site-access';
import { tablePath } from '../table/seating';
import { TimeUntil } from '../table/time-until';
import { dueTableOf, isOver, lastRoundOf, mayEnter, standingOf } from '../tournament-parts/facts';
import { tournamentPath } from '../tournament-parts/paths';
import { whatNext } from '../tournament-parts/what-next';
import { roundName } from '../tournament-parts/words';
import { Button, ButtonLink } from '../ui/button';
import { Confirm } from '../ui/sheet';
import { entryWith, useCommands } from './commands';

interface NextUpProps {
  tournament: TournamentView;
  profile: Profile;
  code: string | null;
}

/** What happens next and when, and the one thing that this player can do about it. */
export function NextUp(props: NextUpProps): ReactNode {
  const { tournament, profile } = props;
  const { title, detail, clock } = whatNext(tournament, profile.playerId);
  const due = dueTableOf(tournament, profile.playerId);
  return (
    <section
      aria-label="What happens next"
      className="felt grid grid-cols-1 justify-items-center gap-2 px-4 py-5 text-center"
    >
      <h2 aria-live="polite" className="text-xl sm:text-2xl">
        {title}
      </h2>
      {clock && (
        <p className="font-display text-2xl font-semibold text-brass-200 sm:text-3xl">
          {clock.event} <TimeUntil at={clock.at} />
        </p>
      )}
      <p className="max-w-md leading-snug">{detail}</p>
      <div className="mt-1 grid w-full max-w-xs gap-2 empty:hidden">
        {due ? (
          <ButtonLink href={tablePath({ id: due.gameId, code: null })} size="lg" icon={Armchair}>
            Go to your table
          </ButtonLink>
        ) : (
          <Entry {...props} />
        )}
      </div>
    </section>
  );
}

function Entry({ tournament, profile: { playerId, username }, code }: NextUpProps): ReactNode {
  const { id, round, director, settings } = tournament;
  const { busy, send } = useCommands(id);
  const canSignUp = useCanSignUp();
  const [asking, setAsking] = useState(false);
  const isKnown = standingOf(tournament, playerId) !== undefined;
  const directs = director.playerId === playerId;
  const note = (text: string): ReactNode => <p className="text-sm text-brass-200">{text}</p>;

  if (!mayEnter(tournament, playerId)) {
    return !isKnown && !directs && !isOver(tournament) && note('Entries are closed, but you can watch.');
  }
  if (!code) return note('You are watching. Ask the director for the code to enter.');
  if (settings.accountsOnly && !username) {
    return (
      <>
        {note('This tournament is for players with an account.')}
        {canSignUp && (
          <ButtonLink href={authPath('sign-up', tournamentPath({ id, code }))}>Create an account</ButtonLink>
        )}
        <ButtonLink tone={canSignUp ? 'felt' : 'brass'} href={authPath('sign-in', tournamentPath({ id, code }))}>
          Sign in to enter
        </ButtonLink>
      </>
    );
  }
  if (directs && !isKnown) {
    return (
      <>
        <Button tone={round > 0 ? 'ghost' : 'felt'} size="sm" busy={busy} onClick={() => setAsking(true)}>
          Play in it yourself
        </Button>
        {asking && (
          <Confirm
            title="Play as well as direct?"
            action={round > 0 ? 'Enter, and rank last' : 'Enter'}
            onConfirm={() => send(entryWith(code, round > 0))}
            onClose={() => setAsking(false)}
          >
            {round > 0
              ? 'You have had a director’s powers since the start, so you will rank last, whatever you score.'
              : 'You can still pause and add time. You cannot hurry or remove anyone at a table, and you rank last if you call time or withdraw a player.'}
          </Confirm>
        )}
      </>
    );
  }
  return (
    <>
      <Button size="lg" busy={busy} onClick={() => send(entryWith(code))}>
        {isKnown ? 'Come back in' : 'Enter the tournament'}
      </Button>
      {!isKnown && round > 0 && note('Rounds that you have missed score nothing.')}
    </>
  );
}

export function Withdraw({ tournament }: { tournament: TournamentView }): ReactNode {
  const { id, round, rounds } = tournament;
  // Before the start they leave the list, and so return as a newcomer, who cannot enter for the final.
  const lastChance = round === 0 ? rounds : lastRoundOf(tournament);
  const { busy, send } = useCommands(id);
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button tone="ghost" size="sm" icon={LogOut} busy={busy} onClick={() => setAsking(true)}>
        Withdraw
      </Button>
      {asking && (
        <Confirm
          title="Withdraw from the tournament?"
          action="Withdraw me"
          onConfirm={() => send({ type: 'LeaveTournament' })}
          onClose={() => setAsking(false)}
        >
          {round > 0 && 'You leave any game that you are in, and keep your points. '}
          {round < lastChance
            ? `You can come back until ${roundName(tournament, lastChance)} is seated.`
            : 'You cannot come back.'}
        </Confirm>
      )}
    </>
  );
}
