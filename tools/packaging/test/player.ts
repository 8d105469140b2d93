// A user's program. It is compiled and run beside the installed package, and plays the server's bot.
import { BluffhouseClient, type GameView, type PlayerCommand } from 'bluffhouse/client';
import { legalBids } from 'bluffhouse/liars-dice';
import 'bluffhouse/pants-on-fire';
import { WebSocket } from 'ws';

function choose(view: GameView): PlayerCommand {
  if (view.game !== 'liars-dice' || !view.state) throw new Error('No dice are on the table.');
  const { turn, state } = view;
  const [lowest] = legalBids({ ...view, state });
  if (state.bid || !lowest) return { type: 'CallBluff', turn };
  return { type: 'PlaceBid', turn, quantity: lowest.quantity, face: lowest.face };
}

// @ts-expect-error If the types did not resolve, this would pass.
export const misspelt: PlayerCommand = { type: 'CallBluf', turn: 1 };

const client = new BluffhouseClient({ baseUrl: process.argv[2] });
await client.account.createGuest('Ann');
const { id } = await client.games.create('liars-dice');
await client.games.send(id, { type: 'AddBot' });
await client.games.send(id, { type: 'StartGame' });

const live = client.live({ WebSocket });
let answeredTurn = -1;
const last = await new Promise<GameView>((resolve, reject) => {
  live.subscribe(id, {
    onUpdate(view) {
      if (view.status !== 'playing') return resolve(view);
      if (!view.waitingFor.includes(0) || view.turn === answeredTurn) return;
      answeredTurn = view.turn;
      client.games.send(id, choose(view)).catch(reject);
    },
  });
});
live.close();
// A worker thread builds it.
const { steps } = await client.replays.ownTimeline(id);
if (steps.length !== last.revision + 1) throw new Error('The replay lacks steps.');
console.log(JSON.stringify({ status: last.status, ranks: last.seats.map(({ rank }) => rank).sort() }));
