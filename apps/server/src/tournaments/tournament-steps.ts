import { findGame } from '@bluffhouse/catalog';
import { replay, type Command as TablePayload } from '@bluffhouse/engine';
import { NO_STREAM } from '@bluffhouse/event-store';
import {
  resultOf,
  tableFor,
  tablesInPlay,
  type AnyTournamentCommand,
  type GameResult,
  type Step,
  type Tournament,
} from '@bluffhouse/tournament';
import { Injectable } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { ArrangeTable } from '../tables/arrange-table.js';
import { commandFor } from '../tables/commands/all-commands.js';
import { sourceOf } from '../tables/context.js';
import { GameLog } from '../tables/game-log.js';
import { RunTournamentCommand } from './run-tournament-command.js';

const TABLES_AT_ONCE = 32;

async function inBatches<Item, Result>(
  items: readonly Item[],
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (let from = 0; from < items.length; from += TABLES_AT_ONCE) {
    results.push(...(await Promise.all(items.slice(from, from + TABLES_AT_ONCE).map(work))));
  }
  return results;
}

/** What passes between a tournament and its tables. Every step may be cut short and repeated, on any node. */
@Injectable()
export class TournamentSteps {
  constructor(
    private readonly commands: CommandBus,
    private readonly log: GameLog,
  ) {}

  take(step: Step['what'], tournament: Tournament): Promise<Tournament> {
    if (step === 'update-tables') return this.updateTables(tournament);
    if (step === 'finish-games') return this.endGames(tournament, 'FinishGame');
    if (step === 'cancel-games') return this.endGames(tournament, 'CancelGame');
    return this.send(tournament, { type: 'AdvanceTournament' });
  }

  /** Takes in these games as their streams now have them. */
  async score(tournament: Tournament, gameIds: readonly string[]): Promise<Tournament> {
    const results = (await inBatches(gameIds, (gameId) => this.resultAt(gameId))).flatMap((result) => result ?? []);
    return results.length > 0 ? this.send(tournament, { type: 'ScoreTables', results }) : tournament;
  }

  private async resultAt(gameId: string): Promise<GameResult | null> {
    const events = await this.log.read(gameId, NO_STREAM);
    const table = replay(events, findGame);
    return table && resultOf(table, events);
  }

  private async updateTables(tournament: Tournament): Promise<Tournament> {
    const { plan, rounds, opened, leaving, revision } = tournament;
    const tables = tablesInPlay(tournament);
    const game = findGame(plan.game);
    if (opened < rounds.length) {
      await inBatches(tables, (table) =>
        this.commands.execute(new ArrangeTable({ ...tableFor(tournament, table), game })),
      );
    }
    for (const { playerId, reason } of leaving) {
      const gameId = tables.find(({ playerIds }) => playerIds.includes(playerId))?.gameId;
      const excuse = { type: 'ExcusePlayer', playerId, reason: reason === 'barred' ? 'removed' : 'left' } as const;
      if (gameId) await this.sendToTable(gameId, excuse);
    }
    return this.send(tournament, { type: 'NoteTablesUpdated', round: rounds.length, asOf: revision });
  }

  private async endGames(tournament: Tournament, type: 'FinishGame' | 'CancelGame'): Promise<Tournament> {
    const gameIds = tablesInPlay(tournament).map(({ gameId }) => gameId);
    await inBatches(gameIds, (gameId) => this.sendToTable(gameId, { type }));
    return this.score(tournament, gameIds);
  }

  private sendToTable(gameId: string, payload: TablePayload): Promise<unknown> {
    return this.commands.execute(commandFor(gameId, sourceOf({ kind: 'clock' }), payload));
  }

  private send({ plan }: Tournament, payload: AnyTournamentCommand): Promise<Tournament> {
    return this.commands.execute(new RunTournamentCommand(plan.tournamentId, sourceOf({ kind: 'clock' }), payload));
  }
}
