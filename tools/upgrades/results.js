// What a restored log answers. A request is written as the username that makes it, and its path.

/** Of every account in a recorded log. */
export const PASSWORD = 'only for the tests';

/** Returns a function that makes a request, signing its account in first. */
export function askerOf(url) {
  const tokens = new Map();
  async function call(path, init) {
    const response = await fetch(`${url}/api/v1${path}`, init);
    if (!response.ok) throw new Error(`${path} answered ${response.status}: ${await response.text()}`);
    return response.json();
  }
  return async (request) => {
    const [username, path] = request.split(' ');
    if (!tokens.has(username)) {
      const body = JSON.stringify({ username, password: PASSWORD });
      const { token } = await call('/sessions', {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body,
      });
      tokens.set(username, token);
    }
    return call(path, { headers: { authorization: `Bearer ${tokens.get(username)}` } });
  };
}

/** Where `now` lacks or contradicts something that was recorded. Fields that were added since do not count. */
export function differences(recorded, now, where) {
  const isObject = (value) => typeof value === 'object' && value !== null;
  const areAlike = isObject(recorded) && isObject(now) && Array.isArray(recorded) === Array.isArray(now);
  if (areAlike && (!Array.isArray(now) || recorded.length === now.length)) {
    return Object.entries(recorded).flatMap(([key, value]) => differences(value, now[key], `${where}.${key}`));
  }
  return recorded === now ? [] : [`${where} was ${JSON.stringify(recorded)}, and is ${JSON.stringify(now)}`];
}

function accountsIn(lines) {
  const start = lines.findIndex(({ table }) => table === 'players');
  const end = lines.findIndex(({ row }, index) => index > start && !row);
  const [id, username] = ['id', 'username'].map((name) => lines[start].columns.indexOf(name));
  const players = lines.slice(start + 1, end).map(({ row }) => ({ id: row[id], username: row[username] }));
  return players.filter((player) => player.username !== null);
}

/** The requests to record for a backup's lines. None has an answer that changes with the date. */
export function requestsFor(lines) {
  const accounts = accountsIn(lines);
  const openings = lines.filter(({ revision }) => revision === 0).map(({ events }) => events[0].data);
  const aboutGame = ({ gameId }) => {
    const events = lines.flatMap(({ stream, events }) => (stream === `game-${gameId}` ? events : []));
    const dataOf = (wanted) => events.filter(({ type }) => type === wanted).map(({ data }) => data);
    const handedOver = dataOf('SeatHandedOver').map(({ from }) => from);
    const seated = dataOf('GameStarted')[0]?.playerIds.filter((id) => !handedOver.includes(id));
    const player = accounts.find(({ id }) => seated?.includes(id))?.username;
    const asPlayer = player ? ['', '/chat'].map((part) => `${player} /games/${gameId}${part}`) : [];
    return [`admin /admin/games/${gameId}/audit`, `admin /admin/games/${gameId}/replay`, ...asPlayer];
  };
  return [
    ...accounts.flatMap(({ id, username }) =>
      ['/me', '/me/standing', `/players/${id}/stats`, `/players/${id}/history`].map((path) => `${username} ${path}`),
    ),
    ...openings.flatMap(aboutGame),
    ...new Set(openings.map(({ game }) => `admin /leaderboards/${game}`)),
    'admin /admin/games',
    'admin /admin/disputes',
    'admin /admin/reports',
    'admin /notice',
  ];
}
