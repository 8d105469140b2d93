import type { Credentials, Flag } from '@bluffhouse/contracts';

export type Request = [name: string, caller: Credentials, path: string];

interface Subjects {
  readonly regular: Credentials;
  readonly stranger: Credentials;
  readonly admin: Credentials;
  /** The opponent whom the regular has met most. */
  readonly rivalId: string;
  readonly gameId: string;
  /** The longest of each kind. */
  readonly flags: readonly Flag[];
}

const daysAgo = (days: number): Date => new Date(Date.now() - days * 86_400_000);

export function requestsOf({ regular, stranger, admin, rivalId, gameId, flags }: Subjects): Request[] {
  const history = `/players/${regular.playerId}/history`;
  const [from, to] = [daysAgo(30), daysAgo(20)].map((date) => date.toISOString());
  const search = '/admin/games';
  const record = `/admin/players/${regular.playerId}`;
  return [
    ['player stats', regular, `/players/${regular.playerId}/stats`],
    ['history', regular, history],
    ['history, a late page', regular, `${history}?cursor=${daysAgo(30).getTime()}-0`],
    ['history by game and result', regular, `${history}?game=pants-on-fire&result=won`],
    ['history by a rare result', regular, `${history}?result=unfinished`],
    ['history by opponent', regular, `${history}?opponent=${rivalId}`],
    ['history by date', regular, `${history}?from=${from}&to=${to}`],
    ['history, for a stranger', stranger, history],
    ['history by opponent, for a stranger', stranger, `${history}?opponent=${rivalId}`],
    ['leaderboard', stranger, '/leaderboards/liars-dice'],
    ['site figures', stranger, '/stats'],
    ['search, latest', admin, search],
    ['search by code', admin, `${search}?q=C5000`],
    ['search by game id', admin, `${search}?q=${gameId}`],
    ['search by player id', admin, `${search}?q=${regular.playerId}`],
    ['search by name', admin, `${search}?q=regular`],
    ['search by a common prefix', admin, `${search}?q=play`],
    ['search by name and status', admin, `${search}?q=regular&status=closed`],
    ['search by status and game', admin, `${search}?status=voided&game=pants-on-fire`],
    ['search by date', admin, `${search}?from=${from}&before=${to}`],
    ['search by a pair', admin, `${search}?q=${regular.playerId}&with=${rivalId}`],
    ['flags, open', admin, '/admin/fair-play'],
    ['flags, cleared', admin, '/admin/fair-play?status=cleared'],
    ['flags, their count', admin, '/admin/fair-play/count'],
    ['flags of a player', admin, `/admin/fair-play?player=${flags[0]?.playerIds[0]}`],
    ...flags.map(({ id, kind }): Request => [`a flag for ${kind}`, admin, `/admin/fair-play/${id}`]),
    ['reports of cheating', admin, '/admin/reports?about=cheating'],
    ['staff record', admin, record],
    ['staff record, play', admin, `${record}/play`],
    ['staff record, links', admin, `${record}/links`],
    ['games to void', admin, `${record}/voidable-games`],
    ['games to void, of a pair', admin, `${record}/voidable-games?with=${rivalId}`],
    ['inbox', regular, '/me/inbox'],
    ['own reports', regular, '/me/reports'],
  ];
}
