import { againstRules, DISPUTE_DAYS, forbidden, type DisputeRequest } from '@bluffhouse/contracts';
import { peopleOf, requireRoundBegun, type Table } from '@bluffhouse/engine';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Resources } from '../platform/resources.js';
import { DAY_MS } from '../platform/time.js';
import { Tables } from '../tables/tables.js';
import { CaseMessages } from './case-messages.js';
import { CaseNews } from './case-news.js';
import { caseOfRound } from './cases.js';

/** Resolves with the id of the round's case. */
export class OpenDispute extends Command<string> {
  constructor(
    readonly playerId: string,
    readonly gameId: string,
    readonly request: DisputeRequest,
  ) {
    super();
  }
}

export const disputeDeadline = ({ endedAt }: Table): number =>
  endedAt ? Date.parse(endedAt) + DISPUTE_DAYS * DAY_MS : Infinity;

export function requireHadSeat(table: Table, playerId: string): void {
  if (!peopleOf(table).includes(playerId))
    throw forbidden('not-seated', 'Only those who played a game can dispute it.');
}

@CommandHandler(OpenDispute)
export class OpenDisputeHandler implements ICommandHandler<OpenDispute> {
  constructor(
    private readonly resources: Resources,
    private readonly tables: Tables,
    private readonly messages: CaseMessages,
    private readonly news: CaseNews,
  ) {}

  async execute({ playerId, gameId, request: { id: requestId, round, reason } }: OpenDispute): Promise<string> {
    const table = await this.tables.current(gameId);
    requireHadSeat(table, playerId);
    requireRoundBegun(table, round);
    if (Date.now() >= disputeDeadline(table)) {
      throw againstRules('too-late', `A game can be disputed until ${DISPUTE_DAYS} days after its end.`);
    }
    const message = { playerId, kind: 'dispute', text: reason, requestId } as const;
    const { caseId, added } = await this.resources.database.$transaction(async (transaction) => {
      const { id } = await caseOfRound(transaction, table, round);
      return { caseId: id, added: await this.messages.add(transaction, table, id, message) };
    });
    await this.news.announce(added);
    return caseId;
  }
}
