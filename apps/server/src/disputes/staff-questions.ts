import { randomUUID } from 'node:crypto';
import { againstRules, WHOLE_GAME, type CaseReplyRequest, type OpenCaseRequest } from '@bluffhouse/contracts';
import type { Case, Transaction } from '@bluffhouse/db';
import { requireRoundBegun, type Table } from '@bluffhouse/engine';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { admit, ConflictOfInterest } from '../moderation/conflict-of-interest.js';
import { idOfRequest } from '../platform/ids.js';
import { Resources } from '../platform/resources.js';
import { StaffLog } from '../staff-log/staff-log.js';
import { Tables } from '../tables/tables.js';
import { CaseMessages } from './case-messages.js';
import { CaseNews } from './case-news.js';
import { alreadyRuled, caseOfRound, Cases, newCase, WAITING } from './cases.js';

/** On any game that has started, however long ago. Resolves with the id of the case. */
export class OpenCase extends Command<string> {
  constructor(
    readonly staffId: string,
    readonly gameId: string,
    readonly request: OpenCaseRequest,
  ) {
    super();
  }
}

export class AskPlayers extends Command<void> {
  constructor(
    readonly staffId: string,
    readonly caseId: string,
    readonly request: CaseReplyRequest,
  ) {
    super();
  }
}

/** The one that is open, or that this request made before, or else a new one with this id. */
async function caseOfWholeGame(transaction: Transaction, table: Table, id: string): Promise<Case> {
  await transaction.$executeRaw`select pg_advisory_xact_lock(hashtextextended(${`bluffhouse cases ${table.id}`}, 0))`;
  const found = await transaction.case.findFirst({
    where: { gameId: table.id, round: WHOLE_GAME, OR: [{ id }, { status: 'open' }] },
    orderBy: { sequence: 'asc' },
  });
  return found ?? transaction.case.create({ data: newCase(table, WHOLE_GAME, id) });
}

@CommandHandler(OpenCase)
export class OpenCaseHandler implements ICommandHandler<OpenCase> {
  constructor(
    private readonly resources: Resources,
    private readonly tables: Tables,
    private readonly conflicts: ConflictOfInterest,
    private readonly messages: CaseMessages,
    private readonly staffLog: StaffLog,
    private readonly news: CaseNews,
  ) {}

  async execute({ staffId, gameId, request }: OpenCase): Promise<string> {
    const { id: requestId = randomUUID(), round = WHOLE_GAME, text } = request;
    const table = await this.tables.current(gameId);
    const mark = admit(await this.conflicts.inGame(staffId, { table }));
    requireRoundBegun(table, round);
    const message = { playerId: staffId, kind: 'question', text, requestId, ...mark } as const;
    const { caseId, added } = await this.resources.database.$transaction(async (transaction) => {
      const { id: caseId, status } = await (round === WHOLE_GAME
        ? caseOfWholeGame(transaction, table, idOfRequest(staffId, `${gameId}:${requestId}`))
        : caseOfRound(transaction, table, round));
      const added = await this.messages.add(transaction, table, caseId, message);
      if (!added) return { caseId, added };
      // Who may speak in an appeal depends on who ruled, which only the case's own route checks.
      if (status !== 'open') throw againstRules('already-ruled', 'That round is under appeal. Ask in its case.');
      const details = { round, ...mark };
      await this.staffLog.record(
        { staffId, action: 'open-case', gameId, caseId, noteId: added.textId, details },
        transaction,
      );
      return { caseId, added };
    });
    await this.news.announce(added);
    return caseId;
  }
}

@CommandHandler(AskPlayers)
export class AskPlayersHandler implements ICommandHandler<AskPlayers> {
  constructor(
    private readonly resources: Resources,
    private readonly cases: Cases,
    private readonly conflicts: ConflictOfInterest,
    private readonly messages: CaseMessages,
    private readonly staffLog: StaffLog,
    private readonly news: CaseNews,
  ) {}

  async execute({ staffId, caseId, request: { id: requestId, text } }: AskPlayers): Promise<void> {
    const file = await this.cases.load(caseId);
    if (!WAITING.includes(file.status)) throw alreadyRuled();
    const details = admit(await this.conflicts.inGame(staffId, file));
    const message = { playerId: staffId, kind: 'question', text, requestId, ...details } as const;
    const added = await this.resources.database.$transaction(async (transaction) => {
      const asked = await this.messages.add(transaction, file.table, caseId, message);
      const entry = { staffId, action: 'ask-players', gameId: file.table.id, caseId, details };
      if (asked) await this.staffLog.record({ ...entry, noteId: asked.textId }, transaction);
      return asked;
    });
    await this.news.announce(added);
  }
}
