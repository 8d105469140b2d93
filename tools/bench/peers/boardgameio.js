// boardgame.io: on Postgres if DATABASE_URL is set, and otherwise in memory.
import { createRequire } from 'node:module';
import { deal, decide, empty, evolve, view } from './rules.js';

const require = createRequire(import.meta.url);
const { INVALID_MOVE } = require('boardgame.io/core');
const { Server } = require('boardgame.io/server');

const liarsDice = {
  name: 'liars-dice',
  disableUndo: true,
  setup: ({ random }) =>
    evolve(
      empty(),
      deal(() => random.D6()),
    ),
  playerView: ({ G, playerID }) => view(G, Number(playerID)),
  moves: {
    play: {
      client: false,
      move({ G, playerID, random, events }, move) {
        let event;
        try {
          event = decide(G, Number(playerID), move, () => random.D6());
        } catch {
          return INVALID_MOVE;
        }
        evolve(G, event);
        events.endTurn({ next: String(G.turn) });
      },
    },
  },
};

const url = process.env.DATABASE_URL;
const db = url ? new (require('bgio-postgres').PostgresStore)(url, { logging: false }) : undefined;
const server = Server({ games: [liarsDice], db, origins: false });
// `port` is handed to net.Server.listen as it is, which is the only way to choose the host.
const { appServer } = await server.run({ port: { host: '127.0.0.1', port: 0 } });
process.send(appServer.address().port);
