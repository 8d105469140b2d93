// Chooses what to ask of a backup once it is restored.

/** The fields that are read here, of the events that have them. */
interface EventData {
  gameId?: string;
  tournamentId?: string;
  game?: string;
  from?: string;
  playerIds?: string[];
}

/** A line of a backup names a table, is a row of the last table named, or holds events of a stream. */
export interface BackupLine {
  table?: string;
  columns?: string[];
  row?: (string | null)[];
  stream?: string;
  revision?: number;
  events?: { type: string; data: EventData }[];
}

function accountsIn(lines: readonly BackupLine[]): { id: string; username: string }[] {
  const start = lines.findIndex(({ table }) => table === 'players');
  const end = lines.findIndex(({ row }, index) => index > start && !row);
  const columns = lines[start]?.columns;
  if (!columns) throw new Error('The backup has no table of players.');
  return lines.slice(start + 1, end).flatMap(({ row = [] }) => {
    const [id, username] = ['id', 'username'].map((name) => row[columns.indexOf(name)]);
    return id && username ? [{ id, username }] : [];
  });
}

const aboutTournament = ({ tournamentId }: EventData): string[] => [
  `admin /tournaments/${tournamentId}`,
  `admin /admin/tournaments/${tournamentId}/audit`,
];

/** The requests to record for a backup's lines. None has an answer that changes with the date. */
export function requestsFor(lines: readonly BackupLine[]): string[] {
  const accounts = accountsIn(lines);
  const openings = lines.filter(({ revision }) => revision === 0).flatMap(({ events }) => events?.[0]?.data ?? []);
  const aboutGame = ({ gameId }: EventData): string[] => {
    const events = lines.flatMap(({ stream, events = [] }) => (stream === `game-${gameId}` ? events : []));
    const dataOf = (wanted: string): EventData[] =>
      events.filter(({ type }) => type === wanted).map(({ data }) => data);
    const handedOver = dataOf('SeatHandedOver').map(({ from }) => from);
    const seated = dataOf('GameStarted')[0]?.playerIds?.filter((id) => !handedOver.includes(id));
    const player = accounts.find(({ id }) => seated?.includes(id))?.username;
    const asPlayer = player ? ['', '/chat'].map((part) => `${player} /games/${gameId}${part}`) : [];
    return [`admin /admin/games/${gameId}/audit`, `admin /admin/games/${gameId}/replay`, ...asPlayer];
  };
  return [
    ...accounts.flatMap(({ id, username }) =>
      ['/me', '/me/standing', `/players/${id}/stats`, `/players/${id}/history`].map((path) => `${username} ${path}`),
    ),
    ...openings.flatMap((opening) => (opening.gameId ? aboutGame(opening) : aboutTournament(opening))),
    ...new Set(openings.map(({ game }) => `admin /leaderboards/${game}`)),
    'admin /admin/games',
    'admin /admin/disputes',
    'admin /admin/reports',
    'admin /notice',
  ];
}
