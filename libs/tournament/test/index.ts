import { createTournamentRequestSchema, type Actor } from '@bluffhouse/contracts';
import { rankSeats, type Game, type RecordedEvent } from '@bluffhouse/engine';
import { playerId, seededRandom } from '@bluffhouse/engine/testing';
import { liarsDice } from '@bluffhouse/liars-dice';
import * as rules from '../src/index.js';

export const DIRECTOR = 1000;
export const CODE = 'TESTED';
export const numberOf = (id: string) => Number(id.slice(-12));

/** A tournament driven through the real decider, with results and a clock that the test controls. */
export class TestField {
  tournament!: rules.Tournament;
  readonly events: RecordedEvent[] = [];
  now = Date.parse('2026-01-01T19:00:00Z');
  apart: [number, number][] = [];
  gone: number[] = [];
  guests: number[] = [];
  private commands = 0;

  constructor(
    players: number,
    request: object = {},
    private readonly seed = 1,
    game: Game = liarsDice,
  ) {
    const asked = { name: 'Club night', game: game.id, rounds: 3, tableSize: 4, breakSeconds: 60, ...request };
    const ids = { tournamentId: playerId(5000), directorId: playerId(DIRECTOR), code: CODE };
    const context = { ...this.context(DIRECTOR), newId: () => playerId(6000) };
    this.commit(rules.createTournament({ ...createTournamentRequestSchema.parse(asked), ...ids, game }, context));
    for (let player = 0; player < players; player++) this.enter(player);
  }

  get standings() {
    return rules.standingsOf(this.tournament);
  }

  /** The players' numbers at each table of the latest round. */
  get seating() {
    return this.tournament.rounds.at(-1)!.map(({ playerIds }) => playerIds.map(numberOf));
  }

  standingOf(player: number) {
    return this.standings.find((each) => each.playerId === playerId(player))!;
  }

  send(sender: number | Actor, command: object) {
    return this.commit(rules.decideTournament(this.tournament, command as any, this.context(sender)));
  }

  enter(player: number, fields = {}) {
    return this.send(player, { type: 'EnterTournament', code: CODE, ...fields });
  }

  start() {
    this.send(DIRECTOR, { type: 'StartTournament' });
    return this.openTables();
  }

  openTables() {
    const { rounds, revision } = this.tournament;
    this.send({ kind: 'clock' }, { type: 'NoteTablesUpdated', round: rounds.length, asOf: revision });
    return this;
  }

  /** Lets time pass until the tournament's next step. */
  advance() {
    this.openTables();
    this.now = Math.max(this.now, rules.nextStep(this.tournament)!.at);
    this.send({ kind: 'clock' }, { type: 'AdvanceTournament' });
    return this.openTables();
  }

  /** A second result for a table is a ruling. */
  score({ gameId }: rules.Seating, ranks: number[] | null, noShows: number[] = []) {
    const result = { gameId, asOf: this.commands, ranks, noShows: noShows.map(playerId) };
    return this.send({ kind: 'clock' }, { type: 'ScoreTables', results: [result] });
  }

  /** Ends every game in play. The higher score wins, which unless given is the lower number's. */
  playRound(scoreOf = (player: number) => -player) {
    for (const table of rules.tablesInPlay(this.tournament)) {
      this.score(table, rankSeats(table.playerIds.map((id) => scoreOf(numberOf(id)))));
    }
    return this;
  }

  private context(sender: number | Actor): rules.TournamentContext {
    const actor: Actor = typeof sender === 'number' ? { kind: 'player', playerId: playerId(sender) } : sender;
    const seating: rules.SeatingFacts = {
      lot: `${this.seed} ${this.commands}`,
      apart: this.apart.map(([a, b]) => [playerId(a), playerId(b)]),
      gone: this.gone.map(playerId),
      gameIdOf: (round, table) => `game ${round}.${table}`,
    };
    const senderIsGuest = this.guests.includes(sender as number);
    return { commandId: String(this.commands++), actor, now: this.now, seating, senderIsGuest };
  }

  private commit({ tournament, events }: rules.DecidedTournament) {
    this.tournament = tournament;
    this.events.push(...events);
    return events.map(({ type }) => type);
  }
}

export { playerId, seededRandom };
