import { randomUUID } from 'node:crypto';
import { eventually, plainMove, succeeded, TestServer, type TestPlayer } from './harness.js';

/** One round of dice a game, and no wait between games. */
export const QUICK = {
  name: 'Club night',
  game: 'liars-dice',
  options: { roundLimit: 1 },
  rounds: 2,
  tableSize: 2,
  breakSeconds: 0,
};

/** One server for a spec file, with a director and an admin. `take` is given them before the first test. */
export function useClub(take: (club: { server: TestServer; director: TestPlayer; admin: TestPlayer }) => unknown) {
  let server: TestServer;
  beforeAll(async () => {
    server = await TestServer.start({}, { pollMs: 100, gatherMs: 20 });
    take({ server, director: await server.account('Dora'), admin: await server.admin() });
  });
  afterAll(() => server.stop());
}

export const standingOf = (view, { id }: TestPlayer) => view.standings.find(({ playerId }) => playerId === id);

/** A tournament on a real server, with its people. */
export class TestTournament {
  readonly players: TestPlayer[] = [];

  private constructor(
    readonly id: string,
    readonly code: string,
    public director: TestPlayer,
  ) {}

  static async open(director: TestPlayer, guests: number, request: object = {}) {
    const { id, code } = succeeded(await director.post('/tournaments', { ...QUICK, ...request }));
    const tournament = new TestTournament(id, code, director);
    for (let count = 0; count < guests; count++) await tournament.enter(await director.server.guest(`Player ${count}`));
    return tournament;
  }

  static async started(director: TestPlayer, guests: number, request: object = {}) {
    const tournament = await TestTournament.open(director, guests, request);
    await tournament.direct({ type: 'StartTournament' });
    return tournament;
  }

  /** Everyone talks to another node from now on. */
  moveTo(server: TestServer) {
    this.director = this.director.on(server);
    this.players.splice(0, Infinity, ...this.players.map((player) => player.on(server)));
  }

  send(sender: TestPlayer, command: object) {
    return sender.post(`/tournaments/${this.id}/commands`, { id: randomUUID(), ...command });
  }

  async direct(command: object) {
    return succeeded(await this.send(this.director, command));
  }

  async enter(player: TestPlayer, fields: object = {}) {
    const view = succeeded(await this.send(player, { type: 'EnterTournament', code: this.code, ...fields }));
    this.players.push(player);
    return view;
  }

  async view(reader = this.director) {
    return succeeded(await reader.get(`/tournaments/${this.id}`));
  }

  until(check: (view: any) => boolean) {
    return eventually(async () => {
      const view = await this.view();
      return check(view) && view;
    });
  }

  player(playerId: string) {
    return this.players.find(({ id }) => id === playerId)!;
  }

  async playTable({ gameId, playerIds }) {
    let view = await this.player(playerIds[0]).view(gameId);
    while (view.status === 'playing') {
      const { away, playerId } = view.seats[view.state.toAct];
      // A bot plays for whoever is away.
      view = await (away ? this.director.view(gameId) : this.player(playerId).act(gameId, plainMove(view)));
    }
    return view;
  }

  /** Plays a round once it has opened, and gives its tables. */
  async playRound(round: number) {
    const { tables } = await this.until((view) => view.round === round);
    await Promise.all(tables.map((table) => this.playTable(table)));
    return tables;
  }

  async playOut() {
    const { round, rounds, final } = await this.view();
    for (let next = round; next <= rounds + Number(final); next++) await this.playRound(next);
    return this.until(({ status }) => status === 'finished');
  }
}

/** Has staff disqualify the winner of an ended game, and gives that player. */
export async function disqualify(staff: TestPlayer, tournament: TestTournament, { gameId, playerIds }) {
  const opener = tournament.player(playerIds[0]);
  const seat = (await opener.view(gameId)).seats.findIndex(({ rank }) => rank === 1);
  const { id } = succeeded(await opener.post(`/games/${gameId}/disputes`, { round: 1, reason: 'They peeked.' }));
  succeeded(await staff.post(`/admin/disputes/${id}/ruling`, { outcome: 'disqualify', seat, note: 'They did.' }));
  return tournament.player(playerIds[seat]);
}
