import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { History } from '@bluffhouse/contracts';
import { openEventStore } from '@bluffhouse/event-store';
import postgres from 'postgres';
import type { WebSocket } from 'ws';
import { type DiceView, move, startDice, twoVisitors, Visitor } from './visitor.js';

export interface Site {
  readonly port: number;
  readonly databaseUrl: string;
}

/** `step` is repeated for the length of the run, and gives how each of its requests ended. */
export interface Burden {
  step(): Promise<string[]>;
  end?(): unknown;
}

const LONG_GAME_EVENTS = 36_000;
const SPECTATORS = 1000;

const times = <T>(count: number, work: () => Promise<T>): Promise<T[]> =>
  Promise.all(Array.from({ length: count }, work));
const deckOf = (size: number, word: string): string[] => Array.from({ length: size }, (_, card) => `${word} ${card}`);
const withDeck = (deck: string): string => `{"game":"pants-on-fire","options":{"deck":${deck}}}`;
const fullDeck = (): string[] => deckOf(5000, '🐙'.repeat(190));

const sixAtOnce =
  (path: string, bodyOf: () => string, type?: string) =>
  async ({ port }: Site): Promise<Burden> => {
    const visitor = await Visitor.arrive(port);
    const body = Buffer.from(bodyOf());
    return { step: () => times(6, () => visitor.try('POST', path, body, type)) };
  };

async function changingDecks({ port }: Site): Promise<Burden> {
  const host = await Visitor.arrive(port);
  const { id } = await host.call<DiceView>('/games', { game: 'pants-on-fire' });
  const options = { deck: deckOf(650, 'x'.repeat(185)) };
  const body = (): string => JSON.stringify({ id: randomUUID(), type: 'ChangeOptions', options });
  return { step: () => times(2, () => host.try('POST', `/games/${id}/commands`, body())) };
}

const flood =
  (count: number, method: string, path: string, body?: string) =>
  async ({ port }: Site): Promise<Burden> => {
    const visitor = await Visitor.arrive(port);
    await visitor.try(method, path, body);
    return {
      step: async () => (await Promise.all([times(count, () => visitor.try(method, path, body)), sleep(1000)]))[0],
    };
  };

/** Together the decks are larger than a node's cache of texts. */
async function viewsOfDecks({ port }: Site): Promise<Burden> {
  const hosts = await times(3, () => Visitor.arrive(port));
  const views: (() => Promise<string>)[] = [];
  for (const host of hosts.flatMap((each) => [each, each, each, each])) {
    const options = { deck: fullDeck(), writeSeconds: 0 };
    const { id, code } = await host.call<DiceView>('/games', { game: 'pants-on-fire', options });
    for (const guest of await twoVisitors(port)) await guest.act(id, { type: 'JoinGame', code });
    await host.act(id, { type: 'StartGame' });
    views.push(() => host.try('GET', `/games/${id}`));
  }
  return { step: () => Promise.all(views.map((view) => view())) };
}

async function downloads({ port }: Site): Promise<Burden> {
  const host = await Visitor.arrive(port);
  for (let deck = 0; deck < 4; deck++)
    await host.call('/games', { game: 'pants-on-fire', options: { deck: fullDeck() } });
  return { step: () => times(3, () => host.try('GET', '/me/data')) };
}

let longGame: Promise<{ id: string; players: readonly [Visitor, Visitor] }> | undefined;

/** No host can make such a game now, so its pauses are written to the log, as the first release would have. */
async function makeLongGame(site: Site): NonNullable<typeof longGame> {
  const players = await twoVisitors(site.port);
  const table = await startDice(players);
  const { id } = table.view;
  for (const type of ['PauseClock', 'ResumeClock']) await players[0].act(id, { type });
  const store = await openEventStore({ databaseUrl: site.databaseUrl });
  const last = (await store.readStream(`game-${id}`)).slice(-2);
  for (let done = 0; done < LONG_GAME_EVENTS; done += 1000) {
    const copies = Array.from({ length: 500 }, () => last).flat();
    const events = copies.map((event) => ({
      ...event,
      id: randomUUID(),
      metadata: { ...event.metadata, commandId: randomUUID() },
    }));
    await store.append(`game-${id}`, (last[1]?.revision ?? 0) + done, events);
  }
  await store.close();
  while (table.view.status === 'playing') await move(table, 1);
  // Once the stats have the game, the projections are through its events.
  const history = `/players/${table.view.seats[0]?.playerId}/history`;
  while ((await players[0].call<History>(history)).games.length === 0) await sleep(250);
  return { id, players };
}

async function replays(site: Site): Promise<Burden> {
  const { id, players } = await (longGame ??= makeLongGame(site));
  return {
    step: () =>
      Promise.all(['timeline', 'timeline', 'file'].map((what) => players[0].try('GET', `/games/${id}/${what}`))),
  };
}

async function backlogs(site: Site): Promise<Burden> {
  const { id, players } = await (longGame ??= makeLongGame(site));
  const subscribe = async (pages: boolean): Promise<string> => {
    const { socket, outcome } = await players[1].follow(id, { after: -1, pages });
    socket.terminate();
    return outcome;
  };
  return { step: () => Promise.all([subscribe(true), subscribe(false), players[1].try('GET', `/games/${id}/events`)]) };
}

async function arrivals({ port }: Site): Promise<Burden> {
  const table = await startDice(await twoVisitors(port));
  const { id } = table.view;
  const sockets: WebSocket[] = [];
  const arrive = async (): Promise<string> => {
    const { socket, outcome } = await (await Visitor.arrive(port)).follow(id, { changes: true });
    sockets.push(socket);
    return outcome;
  };
  while (sockets.length < SPECTATORS) await times(20, arrive);
  let steps = 0;
  return {
    async step() {
      if (++steps % 5 === 0 && table.view.status === 'playing') await move(table, 2);
      sockets.shift()?.terminate();
      return [await arrive()];
    },
    end: () => sockets.forEach((socket) => socket.terminate()),
  };
}

async function lockedStats({ port, databaseUrl }: Site): Promise<Burden> {
  const visitor = await Visitor.arrive(port);
  const sql = postgres(databaseUrl, { max: 1 });
  await sql.unsafe('begin; lock table read.stat_players, read.stat_ratings, read.stat_history');
  const ended: string[] = [];
  return {
    // It does not wait for its answers, so they pile up if they can.
    async step() {
      void visitor.try('GET', '/leaderboards/liars-dice').then((outcome) => ended.push(outcome));
      return [...ended.splice(0), `readiness ${await visitor.try('GET', '/health/ready')}`];
    },
    end: () => sql.end({ timeout: 0 }),
  };
}

export const BURDENS: Readonly<Record<string, (site: Site) => Promise<Burden>>> = {
  None: () => Promise.resolve({ step: () => sleep(0, []) }),
  'Nested bodies': sixAtOnce('/games', () => withDeck('['.repeat(2e6) + ']'.repeat(2e6))),
  'Unknown keys': sixAtOnce('/games', () => JSON.stringify(Object.fromEntries(Array(350_000).fill(0).entries()))),
  'Full decks': sixAtOnce('/games', () => withDeck(JSON.stringify(fullDeck()))),
  'Deck files': sixAtOnce(
    '/catalog/pants-on-fire/readers/deck',
    () => deckOf(5000, 'ж'.repeat(190)).join('\n'),
    'text/plain',
  ),
  'Changes of deck': changingDecks,
  'Views of full decks': viewsOfDecks,
  'Bursts of requests': flood(60, 'POST', '/me/acceptances', '{"documents":[{"kind":"terms","version":1}]}'),
  "The API's description": flood(60, 'GET', '/openapi.json'),
  'Data downloads': downloads,
  'Long replays': replays,
  'Long backlogs': backlogs,
  'Arrivals in a crowd': arrivals,
  'Locked stats': lockedStats,
};
