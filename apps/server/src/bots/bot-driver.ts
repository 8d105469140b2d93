import { Refusal } from '@bluffhouse/contracts';
import { chooseBotMove, dueBotSeats, waitingFor, type Table } from '@bluffhouse/engine';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { Peers } from '../cluster/peers.js';
import { Alarms } from '../platform/alarms.js';
import { NodeEvents } from '../platform/node-events.js';
import { logFailure } from '../platform/problems.js';
import { Resources } from '../platform/resources.js';
import { commandFor } from '../tables/commands/all-commands.js';
import { sourceOf } from '../tables/context.js';
import { Tables } from '../tables/tables.js';
import { Texts } from '../texts/texts.js';

const RETRY_MS = 2000;
/** How many times longer a bot thinks while it lets people go first. */
const PATIENCE = 25;

/** While all decide at once, the first move can close other choices, as a bot's stories end the swapping of topics. */
const peopleGoFirst = (table: Table): boolean =>
  table.updatedAt === table.askedAt && waitingFor(table).length > dueBotSeats(table).length;

/** With no person left in play, nobody follows the moves, and those who are out only wait for the result. */
const onlyBotsPlayOn = ({ seats }: Table): boolean =>
  seats.every(({ bot, finished, away }) => bot !== null || finished !== null || away === 'removed');

/** Plays the seats of bots and stand-ins, with ordinary commands. */
@Injectable()
export class BotDriver implements OnModuleDestroy {
  private readonly alarms = new Alarms();

  constructor(
    private readonly resources: Resources,
    private readonly commands: CommandBus,
    private readonly tables: Tables,
    private readonly texts: Texts,
    events: NodeEvents,
    peers: Peers,
  ) {
    events.on('table-changed', (table) => this.planAll(table, !peers.isAlone));
    events.on('command-accepted', (table) => peers.isAlone || this.planAll(table, false));
  }

  onModuleDestroy(): void {
    this.alarms.stop();
  }

  private planAll(table: Table, standsBy: boolean): void {
    const { botStandByMs } = this.resources.timing;
    for (const seat of dueBotSeats(table)) {
      const delayMs = standsBy ? this.delayMs(table, 1) + botStandByMs : this.delayMs(table, Math.random());
      this.plan(table.id, table.progress.turn, seat, delayMs);
    }
  }

  /** Lets people see the last reveal, then thinks for a time that does not depend on the hand. */
  private delayMs(table: Table, slowness: number): number {
    const { askedAt, updatedAt, progress } = table;
    const botDelayMs = this.resources.settings.botDelayMs * (peopleGoFirst(table) ? PATIENCE : 1);
    if (botDelayMs === 0 || onlyBotsPlayOn(table)) return 0;
    const dwellMs = Date.parse(askedAt ?? updatedAt) + progress.dwellSeconds * 1000 - Date.now();
    const halfClockMs = progress.seconds === 0 ? Infinity : progress.seconds * 500;
    return Math.max(0, dwellMs) + Math.min(halfClockMs, botDelayMs * (0.7 + 0.6 * slowness));
  }

  private plan(gameId: string, turn: number, seat: number, delayMs: number): void {
    this.alarms.setUnlessSooner(`${gameId}:${turn}:${seat}`, delayMs, () => void this.play(gameId, turn, seat));
  }

  private async play(gameId: string, turn: number, seat: number): Promise<void> {
    const isDue = (table: Table): boolean => table.progress.turn === turn && dueBotSeats(table).includes(seat);
    const remembered = this.tables.peek(gameId);
    if (remembered ? !isDue(remembered) : this.tables.isLeftToOthers(gameId)) return;
    try {
      const table = await this.tables.current(gameId);
      if (!isDue(table)) return;
      const move = await this.texts.join(table.settings, ({ readText }) => {
        return chooseBotMove(table, seat, readText, Math.random);
      });
      await this.commands.execute(commandFor(gameId, sourceOf({ kind: 'bot', seat }), move, table.game));
    } catch (error) {
      // A refusal means that the table moved on meanwhile, which the next try finds out.
      if (!(error instanceof Refusal)) logFailure(this.resources.logger, 'A bot failed to move', error, { gameId });
      this.plan(gameId, turn, seat, RETRY_MS);
    }
  }
}
