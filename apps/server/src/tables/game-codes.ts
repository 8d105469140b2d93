import { Injectable } from '@nestjs/common';
import { Resources } from '../platform/resources.js';
import { Tables } from './tables.js';

/** Finds the codes of a page of games, for staff, who know a table by its code. */
@Injectable()
export class GameCodes {
  constructor(
    private readonly resources: Resources,
    private readonly tables: Tables,
  ) {}

  /** By game id. Only the games that the read model lacks are read from the log, and one that cannot be is left out. */
  async of(gameIds: readonly string[]): Promise<Map<string, string>> {
    const ids = [...new Set(gameIds)];
    const listed = await this.resources.database.indexedGame.findMany({
      where: { id: { in: ids } },
      select: { id: true, code: true },
    });
    const missing = ids.filter((id) => !listed.some((game) => game.id === id));
    const read = await Promise.all(missing.map((id) => this.tables.find(id).catch(() => null)));
    return new Map([...listed, ...read].flatMap((game) => (game ? [[game.id, game.code] as const] : [])));
  }
}
