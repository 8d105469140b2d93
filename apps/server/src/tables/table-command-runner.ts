import { Refusal } from '@bluffhouse/contracts';
import { decide, needsFacts, type Command, type PlayerFacts, type Table } from '@bluffhouse/engine';
import { Injectable } from '@nestjs/common';
import { Peers } from '../cluster/peers.js';
import { Sessions } from '../http/auth/sessions.js';
import { NodeEvents } from '../platform/node-events.js';
import { Resources } from '../platform/resources.js';
import { Presence } from '../presence/presence.js';
import { contextOf } from './context.js';
import { gameNotFound, Tables, type CommandSource } from './tables.js';

/** Applies the rules to a command for an existing game. */
@Injectable()
export class TableCommandRunner {
  constructor(
    private readonly resources: Resources,
    private readonly tables: Tables,
    private readonly presence: Presence,
    private readonly sessions: Sessions,
    private readonly peers: Peers,
    private readonly events: NodeEvents,
  ) {}

  async run(gameId: string, source: CommandSource, command: Command): Promise<Table> {
    const receivedAt = Date.now();
    let tried = this.tables.peek(gameId);
    try {
      const after = await this.tables.execute(gameId, source, async (table) => {
        if (!table) throw gameNotFound();
        tried = table;
        const facts = needsFacts(command) ? await this.factsOf(table, command) : undefined;
        return decide(table, command, contextOf(source, facts));
      });
      this.events.emit('command-accepted', after);
      return after;
    } catch (error) {
      if (tried && source.actor.kind === 'player') {
        const code = error instanceof Refusal ? error.code : 'unavailable';
        const failed = { table: tried, playerId: source.actor.playerId, command, code, receivedAt };
        this.events.emit('command-failed', failed);
      }
      throw error;
    }
  }

  private async factsOf(table: Table, { type }: Command): Promise<PlayerFacts> {
    const registered = type === 'ClaimHost' ? [] : await this.registeredAt(table, type === 'StartGame');
    return { registered: new Set(registered), connected: this.presence.recentlyConnected(table) };
  }

  private async registeredAt(table: Table, mayRemember: boolean): Promise<string[]> {
    const humans = table.seats.filter((seat) => !seat.bot).map((seat) => seat.playerId);
    // Word of an account made on another node may still be on its way.
    if (mayRemember && this.peers.isAlone && humans.every((id) => this.sessions.isRegistered(id) !== undefined)) {
      return humans.filter((id) => this.sessions.isRegistered(id));
    }
    const accounts = await this.resources.database.player.findMany({
      where: { id: { in: humans }, username: { not: null } },
      select: { id: true },
    });
    return accounts.map(({ id }) => id);
  }
}
