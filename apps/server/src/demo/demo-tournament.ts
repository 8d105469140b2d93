import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { createTournamentRequestSchema } from '@bluffhouse/contracts';
import { hasEnded } from '@bluffhouse/engine';
import { tablesInPlay, type AnyTournamentCommand, type Tournament } from '@bluffhouse/tournament';
import { Injectable } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { asActor } from '../http/auth/caller.js';
import { sourceOf } from '../tables/context.js';
import { Tables } from '../tables/tables.js';
import { CreateTournament } from '../tournaments/create-tournament.js';
import { RunTournamentCommand } from '../tournaments/run-tournament-command.js';
import { TournamentManager } from '../tournaments/tournament-manager.js';
import { Tournaments } from '../tournaments/tournaments.js';
import type { DemoGames } from './demo-games.js';

const LOOK_EVERY_MS = 20;
const PATIENCE_MS = 120_000;

/** Those who fill the field, beside the demo's regulars. The first only directs. */
export const DEMO_CLUB = ['Owl', 'Hare', 'Lynx', 'Toad'].map((animal) => `Demo ${animal}`);

const REQUEST = createTournamentRequestSchema.parse({
  name: 'Demo club night',
  game: 'liars-dice',
  options: { wildOnes: true, roundLimit: 6 },
  rounds: 3,
  tableSize: 3,
  final: true,
  breakSeconds: 0,
  settings: { visibility: 'public' },
});

@Injectable()
export class DemoTournament {
  constructor(
    private readonly commands: CommandBus,
    private readonly tables: Tables,
    private readonly tournaments: Tournaments,
    private readonly manager: TournamentManager,
  ) {}

  async play(games: DemoGames, [directorId = '', ...playerIds]: readonly string[]): Promise<void> {
    const { tournamentId, code } = (await this.commands.execute(new CreateTournament(directorId, REQUEST))).plan;
    const send = (playerId: string, command: AnyTournamentCommand): Promise<Tournament> =>
      this.commands.execute(new RunTournamentCommand(tournamentId, sourceOf(asActor({ playerId })), command));
    for (const playerId of playerIds) await send(playerId, { type: 'EnterTournament', code, entropy: randomUUID() });
    let tournament = await this.manager.follow(await send(directorId, { type: 'StartTournament' }));
    for (const giveUpAt = Date.now() + PATIENCE_MS; !tournament.ending; await sleep(LOOK_EVERY_MS)) {
      if (Date.now() > giveUpAt) throw new Error("The demo's tournament did not finish.");
      await Promise.all(tablesInPlay(tournament).map(({ gameId }) => this.playOut(games, gameId)));
      tournament = await this.tournaments.current(tournamentId);
    }
  }

  private async playOut(games: DemoGames, gameId: string): Promise<void> {
    let table = await this.tables.find(gameId);
    while (table && !hasEnded(table)) table = await games.step(table);
  }
}
