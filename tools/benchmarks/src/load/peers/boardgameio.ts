// boardgame.io: on Postgres if DATABASE_URL is set, and otherwise in memory.
import { createRequire } from 'node:module';
import type { Game } from 'boardgame.io/server';
import { announce } from './announce.js';
import { deal, decide, empty, evolve, type Move, type State, view } from './rules.js';

const require = createRequire(import.meta.url);
const { INVALID_MOVE } = require('boardgame.io/core') as typeof import('boardgame.io/core');
const { Server } = require('boardgame.io/server') as typeof import('boardgame.io/server');

const liarsDice: Game<State, Move> = {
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
const db = url
  ? new (require('bgio-postgres') as typeof import('bgio-postgres')).PostgresStore(url, { logging: false })
  : undefined;
const server = Server({ games: [liarsDice], db, origins: false });
// `port` is handed to net.Server.listen as it is, which is the only way to choose the host.
const { appServer } = await server.run({ port: { host: '127.0.0.1', port: 0 } });
announce(appServer);
