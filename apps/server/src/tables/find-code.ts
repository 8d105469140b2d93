import type { CodeLookup } from '@bluffhouse/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Admission } from './admission.js';
import { Codes } from './codes.js';
import { Rematches } from './rematches.js';
import { Tables } from './tables.js';

export class FindCode extends Query<CodeLookup> {
  constructor(
    readonly playerId: string,
    readonly code: string,
  ) {
    super();
  }
}

/** A table keeps its code all evening, so a code leads on through each rematch. */
@QueryHandler(FindCode)
export class FindCodeHandler implements IQueryHandler<FindCode> {
  constructor(
    private readonly codes: Codes,
    private readonly admission: Admission,
    private readonly tables: Tables,
    private readonly rematches: Rematches,
  ) {}

  async execute({ playerId, code }: FindCode): Promise<CodeLookup> {
    const { gameId, isTournament } = await this.codes.find(code);
    if (isTournament) return { id: gameId, tournament: true };
    let table = await this.tables.current(gameId);
    await this.admission.noteCodeShown(code, playerId);
    for (;;) {
      const next = await this.rematches.after(table);
      if (!next || next.status === 'closed') return { id: table.id };
      // A finished game is never replaced by another offer, so later look-ups can start from it.
      if (next.status === 'finished') await this.codes.moveOn(code, table.id, next.id);
      table = next;
    }
  }
}
