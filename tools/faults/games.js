import { Player } from './player.js';

const SHORT_CLOCK_SECONDS = 3;

function optionsFor(game, isTimed, chance) {
  const turnSeconds = isTimed ? SHORT_CLOCK_SECONDS : 0;
  if (game === 'liars-dice') return { turnSeconds, roundLimit: chance.between(2, 4), wildOnes: chance.happens(0.5) };
  return { turnSeconds, writeSeconds: turnSeconds, rounds: 1, scoring: chance.pick(['basic', 'advanced']) };
}

async function playGame(scene, number, givenUp) {
  const chance = scene.chance.fork(`game ${number}`);
  // The first four games cover both kinds, with and without a clock.
  const game = number % 2 === 0 ? 'liars-dice' : 'pants-on-fire';
  const isTimed = number < 4 ? number < 2 : chance.happens(0.3);
  const bots = number % 3 === 0 ? chance.between(1, 2) : 0;
  const players = [];
  for (let seat = chance.between(2, 3); seat > 0; seat--) {
    const guest = await scene.balancer.require({ path: '/guests', body: { name: `Guest ${number}-${seat}` } });
    players.push(new Player(scene, guest, chance.fork(`seat ${seat}`)));
  }
  const [host, ...others] = players;
  const settings = { visibility: chance.pick(['private', 'public']) };
  const { id, code } = await host.create(game, optionsFor(game, isTimed, chance), settings);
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

/** Keeps some tables busy with one game after another. The returned function lets those in play finish. */
export function keepPlaying(scene, tables) {
  const givingUp = new AbortController();
  let started = 0;
  let isClosing = false;
  const playing = Array.from({ length: tables }, async () => {
    while (!isClosing) {
      await playGame(scene, started++, givingUp.signal).catch((error) => scene.balancer.rig.mishaps.push(error.stack));
    }
  });
  return async (patienceMs) => {
    isClosing = true;
    const timeUp = AbortSignal.timeout(patienceMs);
    await Promise.race([Promise.all(playing), new Promise((resolve) => timeUp.addEventListener('abort', resolve))]);
    givingUp.abort();
  };
}
