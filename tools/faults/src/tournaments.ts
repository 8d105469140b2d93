import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { GameView } from '@bluffhouse/catalog';
import type { Credentials, TournamentCommand, TournamentView } from '@bluffhouse/contracts';
import type { Chance } from './chance.js';
import { Player, type Scene } from './player.js';

const PLAYERS = 7;
const POLL_MS = 200;
/** The clocks are long, so that whoever misses a game was lost by the server. */
const PLAN = { game: 'liars-dice', options: { roundLimit: 2, turnSeconds: 300 }, checkInSeconds: 300 };
const FORMAT = { rounds: 3, tableSize: 3, final: true, breakSeconds: 1 };

/** An answer that is lost leaves the username taken, so each try has its own. */
async function signUp({ balancer }: Scene): Promise<Credentials> {
  for (;;) {
    const body = { name: 'Director', username: `dir-${randomUUID().slice(0, 8)}`, password: randomUUID() };
    const answer = await balancer.insist({ path: '/accounts', body });
    if (answer.status < 300) return answer.body as Credentials;
    if (answer.status !== 409) throw new Error(`The director's sign-up was refused with ${answer.status}.`);
  }
}

async function send(
  { balancer, ledger }: Scene,
  tournamentId: string,
  sender: Credentials,
  command: TournamentCommand,
): Promise<void> {
  const { playerId, token } = sender;
  const id = randomUUID();
  await balancer.require({ path: `/tournaments/${tournamentId}/commands`, token, body: { ...command, id } });
  ledger.commands.push({ gameId: `tournament-${tournamentId}`, playerId, id, type: command.type, acknowledged: true });
}

async function playAt(
  scene: Scene,
  gameId: string,
  guest: Credentials,
  chance: Chance,
  givenUp: AbortSignal,
): Promise<void> {
  const record = { id: gameId, seenToEnd: false };
  if (!scene.ledger.games.some(({ id }) => id === gameId)) scene.ledger.games.push(record);
  const player = new Player(scene, guest, chance);
  try {
    const view = await scene.balancer.require<GameView>({ path: `/games/${gameId}`, token: guest.token });
    player.sitAt(gameId, chance.happens(0.6));
    if (view.arrangement?.awaited.includes(view.you ?? -1)) {
      await player.send({ type: 'JoinGame', code: view.code ?? '', entropy: chance.seed });
    }
    await player.playOut(givenUp);
    record.seenToEnd = !givenUp.aborted;
  } finally {
    player.leave();
  }
}

/** Goes to each table that the tournament names, which is known by pushes alone or by asking. Gives the last view. */
async function playThrough(
  scene: Scene,
  id: string,
  guest: Credentials,
  chance: Chance,
  givenUp: AbortSignal,
): Promise<TournamentView | undefined> {
  const { playerId, token } = guest;
  const live = chance.happens(0.5) ? scene.balancer.live(token) : undefined;
  let view: TournamentView | undefined;
  live?.watchTournament(id, { onUpdate: (pushed) => (view = pushed) });
  try {
    for (let played = 0; !givenUp.aborted && !view?.endedAt; await sleep(POLL_MS)) {
      if (!live) view = await scene.balancer.require<TournamentView>({ path: `/tournaments/${id}`, token });
      const table = view?.tables.find(({ playerIds }) => playerIds.includes(playerId));
      if (!view || !table || view.round <= played) continue;
      played = view.round;
      await playAt(scene, table.gameId, guest, chance.fork(`round ${played}`), givenUp);
    }
    return view;
  } finally {
    live?.close();
  }
}

export async function playTournament(scene: Scene, number: number, givenUp: AbortSignal): Promise<void> {
  const { balancer, ledger } = scene;
  const chance = scene.chance.fork(`tournament ${number}`);
  const director = await signUp(scene);
  const body = { id: randomUUID(), name: `Tournament ${number}`, ...PLAN, ...FORMAT };
  const { id, code } = await balancer.require<TournamentView>({ path: '/tournaments', token: director.token, body });
  const seen: (TournamentView | undefined)[] = [];
  ledger.tournaments.push({ id, seen });
  const guests = await Promise.all(
    Array.from({ length: PLAYERS }, async (_, place) => {
      const guest = await balancer.require<Credentials>({
        path: '/guests',
        body: { name: `Entrant ${number}-${place}` },
      });
      await send(scene, id, guest, { type: 'EnterTournament', code: code ?? '', checkIn: place % 3 === 0 });
      return guest;
    }),
  );
  await send(scene, id, director, { type: 'StartTournament' });
  const playing = guests.map((guest, place) => playThrough(scene, id, guest, chance.fork(`entrant ${place}`), givenUp));
  seen.push(...(await Promise.all(playing)));
}
