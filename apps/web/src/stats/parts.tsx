import { Hourglass } from 'lucide-react';
import type { ReactNode } from 'react';
import { GAMES } from '../games/registry';
import { cx } from '../lib/cx';
import { useSession } from '../session/session';
import { SignInLink } from '../session/sign-in-link';
import { useChoice } from '../ui/address';
import { Button } from '../ui/button';
import { Die } from '../ui/die';
import { Notice } from '../ui/notice';
import { Segmented } from '../ui/segmented';
import { Loading } from '../ui/spinner';
import { useAction } from '../ui/use-action';

export function CatchingUp({ figures }: { figures: { catchingUp: boolean } }): ReactNode {
  if (!figures.catchingUp) return null;
  return <Notice icon={Hourglass}>These figures are catching up, so some games are missing for now.</Notice>;
}

/** The game whose figures are shown. Unless the address names one, it is `otherwise`, or else the first. */
export const useChosenGame = (otherwise?: string): [string, (game: string) => void] =>
  useChoice<string>(
    'game',
    GAMES.map(({ id }) => id),
    otherwise,
  );

export function GameTabs({ game, onChange }: { game: string; onChange: (game: string) => void }): ReactNode {
  const choices = GAMES.map(({ id, title }) => ({ value: id, label: title }));
  return (
    <div className="w-full sm:w-80">
      <Segmented<string> label="Game" hideLabel choices={choices} value={game} onChange={onChange} />
    </div>
  );
}

export interface Tile {
  readonly label: string;
  readonly value: string;
  readonly note: string;
}

export function Tiles({ tiles, className }: { tiles: readonly Tile[]; className: string }): ReactNode {
  return (
    <dl className={cx('grid gap-2 sm:gap-4', className)}>
      {tiles.map(({ label, value, note }) => (
        <div key={label} className="panel min-w-0 p-3 sm:p-4">
          <dt className="eyebrow">{label}</dt>
          <dd className="mt-1 font-display text-2xl leading-tight font-semibold sm:text-4xl">{value}</dd>
          <dd className="text-sm leading-snug text-muted">{note}</dd>
        </div>
      ))}
    </dl>
  );
}

export function EmptyState({
  title,
  action,
  children,
}: {
  title: string;
  action?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="panel grid justify-items-center gap-2 px-5 py-10 text-center">
      <div className="mb-2 flex gap-2 text-4xl">
        <Die face={2} hidden className="-rotate-12" />
        <Die face={6} hidden className="mt-2 rotate-12" />
      </div>
      <h2 className="text-xl">{title}</h2>
      <p className="max-w-md text-muted">{children}</p>
      {action && <div className="mt-2 flex flex-wrap justify-center gap-3">{action}</div>}
    </div>
  );
}

/** Players' names are shown only to other players, so a visitor is asked for one first. */
export function ForPlayers({ children }: { children: (viewerId: string) => ReactNode }): ReactNode {
  const { profile, loading, failure, askForName } = useSession();
  const { busy, run } = useAction();
  if (profile) return children(profile.playerId);
  if (loading) return <Loading />;
  if (failure) return <Notice tone="error">{failure}</Notice>;
  const actions = (
    <>
      <Button busy={busy} onClick={() => run(askForName)}>
        Continue as a guest
      </Button>
      <SignInLink tone="felt" />
    </>
  );
  return (
    <EmptyState title="Come on in" action={actions}>
      Players’ figures are for other players. A name is all it takes.
    </EmptyState>
  );
}
