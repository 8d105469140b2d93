import type { GameId, OptionsInput } from '@bluffhouse/catalog';
import type { Credentials } from '@bluffhouse/contracts';
import type { Chance } from './chance.js';
import { Player, type Scene } from './player.js';
import { playTournament } from './tournaments.js';

const SHORT_CLOCK_SECONDS = 3;

function optionsFor(game: GameId, isTimed: boolean, chance: Chance): OptionsInput {
  const turnSeconds = isTimed ? SHORT_CLOCK_SECONDS : 0;
  if (game === 'liars-dice') return { turnSeconds, roundLimit: chance.between(2, 4), wildOnes: chance.happens(0.5) };
  return { turnSeconds, writeSeconds: turnSeconds, rounds: 1, scoring: chance.pick(['basic', 'advanced'] as const) };
}

async function playGame(scene: Scene, number: number, givenUp: AbortSignal): Promise<void> {
  const chance = scene.chance.fork(`game ${number}`);
  // The first four games cover both kinds, with and without a clock.
  const game = number % 2 === 0 ? 'liars-dice' : 'pants-on-fire';
  const isTimed = number < 4 ? number < 2 : chance.happens(0.3);
  const bots = number % 3 === 0 ? chance.between(1, 2) : 0;
  const players: Player[] = [];
  for (let seat = chance.between(2, 3); seat > 0; seat--) {
    const guest = await scene.balancer.require<Credentials>({
      path: '/guests',
      body: { name: `Guest ${number}-${seat}` },
    });
    players.push(new Player(scene, guest, chance.fork(`seat ${seat}`)));
  }
  const [host, ...others] = players;
  if (!host) throw new Error('A game needs a host.');
  const settings = { visibility: chance.pick(['private', 'public'] as const) };
  const { id, code } = await host.create(game, optionsFor(game, isTimed, chance), settings);
  if (!code) throw new Error(`The host of game ${id} was not shown its code.`);
  const record = { id, seenToEnd: false };
  scene.ledger.games.push(record);
  try {
    for (const player of players) player.sitAt(id, chance.happens(0.6));
    await Promise.all(others.map((player) => player.send({ type: 'JoinGame', code, entropy: player.chance.seed })));
    for (let bot = 0; bot < bots; bot++) await host.send({ type: 'AddBot' });
    await host.send({ type: 'StartGame' });
    await Promise.all(players.map((player) => player.playOut(givenUp)));
    record.seenToEnd = !givenUp.aborted;
  } finally {
    for (const player of players) player.leave();
  }
}

/** Keeps some tables busy with one game after another, and a club with tournaments. The returned function lets those in play finish. */
export function keepPlaying(scene: Scene, tables: number): (patienceMs: number) => Promise<void> {
  const givingUp = new AbortController();
  let isClosing = false;
  const repeat = (play: typeof playGame, atOnce: number): Promise<void>[] => {
    let started = 0;
    return Array.from({ length: atOnce }, async () => {
      while (!isClosing) {
        await play(scene, started++, givingUp.signal).catch((error: Error) =>
          scene.balancer.rig.mishaps.push(error.stack ?? error.message),
        );
      }
    });
  };
  const playing = [...repeat(playGame, tables), ...repeat(playTournament, 1)];
  return async (patienceMs) => {
    isClosing = true;
    const timeUp = AbortSignal.timeout(patienceMs);
    await Promise.race([Promise.all(playing), new Promise((resolve) => timeUp.addEventListener('abort', resolve))]);
    givingUp.abort();
  };
}
