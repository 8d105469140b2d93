import { findGame } from '@bluffhouse/catalog';
import { Refusal } from '@bluffhouse/contracts';
import { replay, type Command as TablePayload } from '@bluffhouse/engine';
import { NO_STREAM } from '@bluffhouse/event-store';
import {
  resultOf,
  tableFor,
  tablesInPlay,
  type AnyTournamentCommand,
  type GameResult,
  type SeatChange,
  type Step,
  type Tournament,
} from '@bluffhouse/tournament';
import { Injectable } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { asActor } from '../http/auth/caller.js';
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
    const { plan, rounds, opened, seatChanges, revision } = tournament;
    const tables = tablesInPlay(tournament);
    const game = findGame(plan.game);
    if (opened < rounds.length) {
      await inBatches(tables, (table) =>
        this.commands.execute(new ArrangeTable({ ...tableFor(tournament, table), game })),
      );
    }
    for (const change of seatChanges) {
      const gameId = tables.find(({ playerIds }) => playerIds.includes(change.playerId))?.gameId;
      if (gameId) await this.changeSeat(gameId, change);
    }
    return this.send(tournament, { type: 'NoteTablesUpdated', round: rounds.length, asOf: revision });
  }

  private async changeSeat(gameId: string, { playerId, withdrawn }: SeatChange): Promise<void> {
    if (withdrawn) {
      const reason = withdrawn === 'barred' ? 'removed' : 'left';
      await this.sendToTable(gameId, { type: 'ExcusePlayer', playerId, reason });
      return;
    }
    try {
      await this.commands.execute(commandFor(gameId, sourceOf(asActor({ playerId })), { type: 'ReturnToSeat' }));
    } catch (error) {
      // The game is over, or they were removed from it. They are in the next round all the same.
      if (!(error instanceof Refusal) || error.status >= 429) throw error;
    }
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
