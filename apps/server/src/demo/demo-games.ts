import { randomUUID } from 'node:crypto';
import { chooseBotMove, waitingFor, type Command, type Table } from '@bluffhouse/engine';
import type { CommandBus } from '@nestjs/cqrs';
import { asActor } from '../http/auth/caller.js';
import { commandFor } from '../tables/commands/all-commands.js';
import { sourceOf } from '../tables/context.js';
import { CreateGame } from '../tables/create-game.js';
import type { Texts } from '../texts/texts.js';
import type { DemoTable } from './demo-tables.js';

/** Accounts at a real table, whose moves a bot chooses from each one's own view. */
export class DemoGames {
  constructor(
    private readonly commands: CommandBus,
    private readonly texts: Texts,
  ) {}

  async start({ game, options }: DemoTable, [hostId = '', ...guestIds]: readonly string[]): Promise<Table> {
    const request = { game, options: { ...options }, settings: { visibility: 'public' as const } };
    const table = await this.commands.execute(new CreateGame(hostId, request));
    for (const playerId of guestIds) {
      await this.send(table, playerId, { type: 'JoinGame', code: table.code, entropy: randomUUID() });
    }
    return this.send(table, hostId, { type: 'StartGame', entropy: randomUUID() });
  }

  /** Makes one move for a seat that the table waits for. `peek` gives the table as a cheat in that seat knows it. */
  async step(table: Table, peek?: (table: Table, seat: number) => Table): Promise<Table> {
    const seat = waitingFor(table).find((each) => !table.seats[each]?.away);
    const playerId = seat === undefined ? undefined : table.seats[seat]?.playerId;
    if (seat === undefined || !playerId) return table;
    const { levels } = table.game.bots;
    // A player keeps one level from game to game, so that the leaderboards sort themselves out.
    const level = levels[peek ? 0 : playerId.charCodeAt(0) % levels.length];
    const move = await this.texts.join(table.settings, ({ readText }) =>
      chooseBotMove(peek?.(table, seat) ?? table, seat, readText, Math.random, level),
    );
    return this.send(table, playerId, move);
  }

  send({ id, game }: Table, playerId: string, command: Command): Promise<Table> {
    return this.commands.execute(commandFor(id, sourceOf(asActor({ playerId })), command, game));
  }
}
