import type { TournamentView } from '@bluffhouse/contracts';
import type { ReactNode } from 'react';
import { gameTitle } from '../../games/registry';
import { cx } from '../../lib/cx';
import { TimeUntil } from '../../table/time-until';
import { whatNext } from '../../tournament-parts/what-next';
import { formatOf, stageOf } from '../../tournament-parts/words';
import { TournamentPodium, winnersOf } from '../../tournament/podium';
import { UserText } from '../../ui/user-text';
import { FittedScene } from '../fitted-scene';
import { Invitation } from '../lobby-screen';
import { ScreenFrame, type ShownCode } from '../screen-frame';
import { SeatingBoard, StandingsBoard } from './boards';

const ENTRANTS_NAMED = 16;
const ON_PODIUM = 8;

type Shown = { tournament: TournamentView };

export function TournamentScreen({ tournament, code, onToggleCode }: Shown & ShownCode): ReactNode {
  const { name, status, round, entriesOpen, standings } = tournament;
  const stage = (
    <p className="rounded-full bg-brass-300 px-[0.7em] font-display font-bold whitespace-nowrap text-ink tv:text-xl tv:leading-9">
      {stageOf(tournament)}
    </p>
  );
  return (
    <ScreenFrame
      {...{ code, onToggleCode }}
      title={<UserText inline text={name} className="whitespace-nowrap!" />}
      middle={stage}
      codeLabel={status === 'open' ? null : entriesOpen ? 'Enter with' : 'Follow with'}
    >
      <FittedScene
        key={`${status} ${round}`}
        scene={`${standings.length} ${code}`}
        className={cx(
          'gap-[0.5em]',
          status !== 'playing' && 'justify-evenly',
          status === 'open' && 'felt items-center p-[0.8em] tv:rounded-[3em] tv:border-[0.5em]',
        )}
      >
        <Scene tournament={tournament} code={code} />
      </FittedScene>
    </ScreenFrame>
  );
}

function Scene({ tournament, code }: Shown & Pick<ShownCode, 'code'>): ReactNode {
  // In the first round, a table's points are on its own card.
  const hasScores = tournament.round > 1;
  switch (tournament.status) {
    case 'open':
      return (
        <>
          {code && <Invitation code={code} kind="tournament" />}
          <p className="text-center text-brass-200">
            {gameTitle(tournament.game)} · {formatOf(tournament)}
          </p>
          <NextLine tournament={tournament} />
          <Entrants tournament={tournament} />
        </>
      );
    case 'playing':
      return (
        <>
          <div className={cx('grid flex-1 grid-cols-1 gap-[0.6em]', hasScores && 'tv:grid-cols-[5fr_3fr]')}>
            <SeatingBoard tournament={tournament} wide={!hasScores} />
            {hasScores && <StandingsBoard tournament={tournament} />}
          </div>
          <NextLine tournament={tournament} />
        </>
      );
    case 'break':
      return (
        <>
          <NextLine tournament={tournament} />
          <div className={cx('mx-auto w-full', tournament.standings.length <= 10 && 'max-w-[26em]')}>
            <StandingsBoard tournament={tournament} wide />
          </div>
        </>
      );
    case 'finished':
      return (
        <>
          <h2 className="text-center text-[2.3em] leading-tight wrap-anywhere">{winnersOf(tournament)}</h2>
          <TournamentPodium tournament={tournament} places={ON_PODIUM} />
        </>
      );
    case 'cancelled':
      return <NextLine tournament={tournament} />;
  }
}

function NextLine({ tournament }: Shown): ReactNode {
  const { title, detail, clock } = whatNext(tournament);
  const { status } = tournament;
  const large = clock !== undefined || status === 'break' || status === 'cancelled';
  return (
    <p className="text-center leading-tight">
      <b className={cx('font-display', large && 'block text-[2em]')}>
        {clock ? (
          <>
            {clock.event} <TimeUntil at={clock.at} />
          </>
        ) : (
          title
        )}
        {!large && '. '}
      </b>
      {clock && status === 'open' && `${title}. `}
      {detail}
    </p>
  );
}

/** The latest are named, since it is they who look up to see whether they are in. */
function Entrants({ tournament: { standings } }: Shown): ReactNode {
  const shown = standings.slice(-ENTRANTS_NAMED).reverse();
  return (
    <ul aria-label="Players" className="flex flex-wrap justify-center gap-[0.3em] text-[0.85em] empty:hidden">
      {shown.map(({ playerId, name }) => (
        <li
          key={playerId}
          className="max-w-[14em] animate-pop truncate rounded-full bg-night/40 px-[0.7em] py-[0.1em] font-medium"
        >
          <bdi>{name}</bdi>
        </li>
      ))}
      {shown.length < standings.length && (
        <li className="px-[0.4em] py-[0.1em]">and {standings.length - shown.length} more</li>
      )}
    </ul>
  );
}
