import { forbidden } from '@bluffhouse/contracts';
import { hasEnded, type Table } from '@bluffhouse/engine';
import { Injectable } from '@nestjs/common';
import { Resources } from '../platform/resources.js';
import { Tables } from './tables.js';

/**
 * Says who may look at a game. While it is open, its unguessable id is the invitation to watch. Once a private game
 * has ended, its record is only for those who sat at it or showed its code.
 */
@Injectable()
export class Admission {
  constructor(
    private readonly resources: Resources,
    private readonly tables: Tables,
  ) {}

  async noteCodeShown(code: string, playerId: string): Promise<void> {
    await this.resources.database.codeHolder.createMany({ data: [{ code, playerId }], skipDuplicates: true });
  }

  async require(table: Table, playerId: string): Promise<void> {
    if (!hasEnded(table) || table.settings.visibility === 'public') return;
    if (table.arrangement?.directorId === playerId) return;
    if (table.hostId === playerId || table.seats.some((seat) => seat.playerId === playerId)) return;
    if (await this.resources.database.codeHolder.count({ where: { code: table.code, playerId } })) return;
    throw forbidden('private-game', 'This game was private, and it is over.');
  }

  async tableFor(gameId: string, playerId: string): Promise<Table> {
    const table = await this.tables.current(gameId);
    await this.require(table, playerId);
    return table;
  }
}
