import { Refusal } from '@bluffhouse/contracts';
import {
  decide,
  needsFacts,
  textsNeededBy,
  type CommandContext,
  type Decided,
  type KeptText,
  type ReadText,
  type Table,
  type TextLine,
} from '@bluffhouse/engine';
import { NO_STREAM, RevisionConflictError } from '@bluffhouse/event-store';
import { Injectable } from '@nestjs/common';
import { Disk } from '../platform/disk.js';
import { NodeEvents } from '../platform/node-events.js';
import { copyLines, readerOfLines } from '../texts/lines.js';
import { TextQuota } from '../texts/text-quota.js';
import { Texts } from '../texts/texts.js';
import { CommandTexts } from './command-texts.js';
import type { RunTableCommand } from './commands/run-table-command.js';
import { contextOf, type CommandSource } from './context.js';
import { Facts } from './facts.js';
import { GameLog } from './game-log.js';
import { growthRefusal } from './growth.js';
import { LongOptions } from './long-options.js';
import { ReplacedFiles } from './replaced-files.js';
import { hasTaken, type CachedTable } from './table-cache.js';
import { gameNotFound } from './game-not-found.js';
import { Tables } from './tables.js';

/** Each conflict means that another node's command went in, so this is far more than a full table needs. */
const MAX_TRIES = 32;

/** The way of every command: load, decide, append, publish. Between nodes, the expected revision is the only lock. */
@Injectable()
export class TableCommandRunner {
  constructor(
    private readonly tables: Tables,
    private readonly facts: Facts,
    private readonly texts: Texts,
    private readonly quota: TextQuota,
    private readonly longOptions: LongOptions,
    private readonly replacedFiles: ReplacedFiles,
    private readonly log: GameLog,
    private readonly disk: Disk,
    private readonly events: NodeEvents,
  ) {}

  /** Carries out a command once, however often it is sent, and resolves when its events are durable. */
  async run(command: RunTableCommand): Promise<Table> {
    const { gameId, source, payload } = command;
    const receivedAt = Date.now();
    const tried = { table: this.tables.peek(gameId) };
    try {
      const table = await this.tables.inTurn(gameId, (askedAt) => this.execute(command, askedAt, tried));
      this.events.emit('command-accepted', table);
      return table;
    } catch (error) {
      if (tried.table && source.actor.kind === 'player') {
        const code = error instanceof Refusal ? error.code : 'unavailable';
        const { playerId } = source.actor;
        this.events.emit('command-failed', { table: tried.table, playerId, command: payload, code, receivedAt });
      }
      throw error;
    }
  }

  /** The table with this id. If there is none, it is opened with the events that `create` gives. */
  open(gameId: string, source: CommandSource, create: () => Promise<Decided> | Decided): Promise<Table> {
    return this.tables.inTurn(gameId, async (askedAt) => {
      const existing = await this.tables.asOf(gameId, askedAt);
      if (existing) return existing.table;
      const decided = await create();
      const appendedAt = await this.append(NO_STREAM, source, decided);
      const opened = await (appendedAt ? this.tables.publish(null, decided, appendedAt) : this.tables.catchUp(gameId));
      if (!opened) throw gameNotFound();
      return opened.table;
    });
  }

  private async execute(command: RunTableCommand, askedAt: number, tried: { table?: Table }): Promise<Table> {
    const { gameId, source } = command;
    const texts = new CommandTexts();
    // Load. What is in memory may be behind another node, which the append or the check below finds out.
    let loaded: CachedTable | null = this.tables.cached(gameId) ?? (await this.tables.catchUp(gameId));
    for (let tries = 0; tries < MAX_TRIES; tries++) {
      if (!loaded) throw gameNotFound();
      const { table } = loaded;
      if (hasTaken(loaded, source)) return table;

      // Decide.
      tried.table = table;
      const outcome = await this.decide(loaded, command, texts);
      if (outcome instanceof Refusal || outcome.events.length === 0) {
        // Only an append proves that the table was current, so anything else is checked against the store.
        loaded = await this.tables.asOf(gameId, askedAt);
        if (loaded?.table.revision !== table.revision) continue;
        if (outcome instanceof Refusal) throw outcome;
        return outcome.table;
      }

      // Append.
      if (!texts.accept(outcome.texts)) continue;
      const unstored = texts.takeNew(command.texts ? [...outcome.texts, ...command.texts] : outcome.texts);
      const appendedAt = await this.append(table.revision, source, outcome, unstored);
      if (!appendedAt) {
        loaded = await this.tables.catchUp(gameId);
        continue;
      }

      // Publish.
      await this.tables.publish(loaded, outcome, appendedAt);
      this.replacedFiles.note(table, outcome.table);
      return outcome.table;
    }
    throw new Refusal(503, 'table-contended', 'The table is very busy. Please send that again.', 1);
  }

  private async decide(
    { table, changes }: CachedTable,
    { source, payload }: RunTableCommand,
    texts: CommandTexts,
  ): Promise<Decided | Refusal> {
    const facts = needsFacts(payload) ? await this.facts.of(table, payload, source.actor) : undefined;
    const lines = textsNeededBy(table, payload);
    const readText = lines.length > 0 ? await this.readerOf(lines) : undefined;
    try {
      const context = (): CommandContext => contextOf(source, facts, readText, texts.idSource());
      const decided =
        'options' in payload
          ? await this.longOptions.decide(payload.options, context, (given) => decide(table, payload, given))
          : decide(table, payload, context());
      return (decided.events.length > 0 && growthRefusal(table, changes, source.actor, payload.type)) || decided;
    } catch (error) {
      if (error instanceof Refusal) return error;
      throw error;
    }
  }

  private async readerOf(lines: readonly TextLine[]): Promise<ReadText> {
    return readerOfLines(await this.texts.joinForStaff(({ readText }) => copyLines(lines, readText)));
  }

  /** Stores the typed text, and then the events. Gives the moment of the append, or null if another node was first. */
  private async append(
    expectedRevision: number,
    { actor }: CommandSource,
    decided: Decided,
    texts: readonly KeptText[] = decided.texts,
  ): Promise<number | null> {
    const gameId = decided.table.id;
    if (texts.length > 0) {
      if (actor.kind === 'player') await this.quota.spend(actor.playerId, texts);
      await this.texts.keep(texts, { gameId, authorId: 'playerId' in actor ? actor.playerId : null });
    }
    this.disk.checkRoom();
    const sentAt = this.tables.moment();
    try {
      await this.log.append(gameId, expectedRevision, decided.events);
      return sentAt;
    } catch (error) {
      if (error instanceof RevisionConflictError) return null;
      this.tables.noteDoubt(gameId);
      throw this.disk.explain(error);
    }
  }
}
