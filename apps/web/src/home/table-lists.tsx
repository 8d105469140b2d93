import type { GameView } from '@bluffhouse/client';
import type { GameSummary } from '@bluffhouse/contracts';
import { useQuery } from '@tanstack/react-query';
import { Eye, TrendingUp } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { tableQueries } from '../api/queries';
import { seatQueries } from '../api/seat-queries';
import { gameTitle, screensOf } from '../games/registry';
import { useSeenTables } from '../lib/seen-tables';
import { isolated } from '../lib/words';
import { useSession } from '../session/session';
import { enterByCode, tablePath } from '../table/seating';
import { Badge } from '../ui/badge';
import { Button, ButtonLink } from '../ui/button';
import type { TableOpener } from './table-opener';

const hasRoom = ({ status, seats, game }: GameSummary): boolean =>
  status === 'lobby' && seats.length < (screensOf(game)?.maxSeats ?? 0);

function rulesOf({ game, options, seats }: GameSummary): string {
  const rules = options && screensOf(game)?.rulesInForce(options as GameView['options'], seats.length);
  return (rules ?? []).map(({ name }) => name).join(' · ');
}

const playersOf = ({ seats }: GameSummary): string =>
  seats.map(({ name, rating }) => (rating === null ? isolated(name) : `${isolated(name)} (${rating})`)).join(', ');

/** A full table's row has no room for every player's rating. */
function spreadOf({ seats }: GameSummary): string {
  const ratings = seats.flatMap(({ rating }) => rating ?? []);
  return seats.length > 2 && new Set(ratings).size > 1 ? `${Math.min(...ratings)}–${Math.max(...ratings)}` : '';
}

function TableRows({ games, action }: { games: GameSummary[]; action: (game: GameSummary) => ReactNode }): ReactNode {
  return (
    // Without `relative`, the rows' words for screen readers would lie outside the list, and stretch the page.
    <ul className="relative grid max-h-96 grid-cols-1 gap-1.5 overflow-y-auto">
      {games.map((summary) => (
        <li key={summary.id} className="well flex animate-rise items-center gap-3 px-3 py-2.5">
          <div className="min-w-0 flex-1">
            <p className="flex flex-wrap items-center gap-x-2 font-medium">
              {gameTitle(summary.game)}
              <span className="text-sm font-normal text-brass-300">
                {summary.status === 'lobby' ? `${summary.seats.length} seated` : `round ${summary.round}`}
              </span>
              {summary.rated && (
                <Badge tone="mint" icon={TrendingUp}>
                  Rated {spreadOf(summary)}
                </Badge>
              )}
            </p>
            <p className="line-clamp-2 text-sm wrap-anywhere">{playersOf(summary)}</p>
            <p className="text-sm leading-snug text-muted">
              {summary.accountsOnly && <span className="text-brass-300">Accounts only · </span>}
              {rulesOf(summary)}
            </p>
          </div>
          {action(summary)}
        </li>
      ))}
    </ul>
  );
}

/** A shortcut that cannot be fetched is left out, and tried again when the connection changes. */
export function useYourGames(): GameSummary[] {
  const { profile } = useSession();
  return useQuery({ ...tableQueries.mine, enabled: profile !== null }).data ?? [];
}

export function YourGames({ games }: { games: GameSummary[] }): ReactNode {
  if (games.length === 0) return null;
  return (
    <section id="your-games" aria-label="Your games" className="panel grid grid-cols-1 gap-3 p-4 sm:p-5">
      <h2 className="text-xl">Your games</h2>
      <TableRows
        games={games}
        action={(game) => (
          <ButtonLink href={tablePath(game)} size="sm" aria-label={`Return to table ${game.code}`}>
            Return
          </ButtonLink>
        )}
      />
    </section>
  );
}

function JoinOrWatch({ game, opener }: { game: GameSummary; opener: TableOpener }): ReactNode {
  const { profile } = useSession();
  const isOpen = hasRoom(game) && (!game.accountsOnly || Boolean(profile?.username));
  const isSeated = game.seats.some(({ playerId }) => playerId === profile?.playerId);
  // The list tells nobody whom a host has removed, so whoever has been at a table asks it.
  const hasBeenThere = useSeenTables().includes(game.id) && !isSeated;
  const outlook = useQuery({ ...seatQueries.outlook(game.id, [isSeated]), enabled: isOpen && hasBeenThere });
  const mayJoin = isOpen && outlook.data?.refusal?.code !== 'removed';
  return (
    <Button
      size="sm"
      tone={mayJoin ? 'brass' : 'felt'}
      busy={opener.pending === game.id}
      onClick={() => opener.go(game.id, () => enterByCode(game.code))}
    >
      {mayJoin ? 'Join' : 'Watch'}
      <span className="sr-only"> table {game.code}</span>
    </Button>
  );
}

/** Only players are shown the lobby, so a visitor is first offered `onLook`, which gives them their name. */
export function PublicTables({ opener, onLook }: { opener: TableOpener; onLook: () => void }): ReactNode {
  const { live, profile, loading } = useSession();
  const [games, setGames] = useState<GameSummary[] | null>(null);
  useEffect(() => live?.watchLobby(setGames), [live]);

  const note = 'well px-4 py-6 text-center text-sm text-muted';
  return (
    <section aria-label="Public tables" className="panel grid grid-cols-1 gap-3 p-4 sm:p-5">
      <h2 className="text-xl">Public tables</h2>
      {!games && (profile || loading) && <p className={note}>Looking round the room…</p>}
      {!games && !profile && !loading && (
        <div className={`${note} grid justify-items-center gap-3`}>
          Join strangers for a game, or watch one.
          <Button tone="felt" size="sm" icon={Eye} onClick={onLook}>
            See who is playing
          </Button>
        </div>
      )}
      {games && games.length === 0 && (
        <p className={note}>The room is quiet. Quick match opens a table that others can find.</p>
      )}
      {games && games.length > 0 && (
        <TableRows games={games} action={(game) => <JoinOrWatch game={game} opener={opener} />} />
      )}
    </section>
  );
}
