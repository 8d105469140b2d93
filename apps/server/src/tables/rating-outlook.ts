import { againstRules, type RatingOutlook } from '@bluffhouse/contracts';
import { isoTime, rulesSettleAt, unratedReasons } from '@bluffhouse/engine';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Admission } from './admission.js';
import { Facts } from './facts.js';

export class GetRatingOutlook extends Query<RatingOutlook> {
  constructor(
    readonly gameId: string,
    readonly playerId: string,
  ) {
    super();
  }
}

/** It is no part of the view, since it rests on accounts and sanctions, which the log does not hold. */
@QueryHandler(GetRatingOutlook)
export class GetRatingOutlookHandler implements IQueryHandler<GetRatingOutlook> {
  constructor(
    private readonly admission: Admission,
    private readonly facts: Facts,
  ) {}

  async execute({ gameId, playerId }: GetRatingOutlook): Promise<RatingOutlook> {
    const table = await this.admission.tableFor(gameId, playerId);
    if (table.status !== 'lobby')
      throw againstRules('already-started', 'The lobby has closed. See `rated` in the view.');
    const facts = await this.facts.of(table, { type: 'StartGame' });
    const botAccounts = await this.facts.botAccountsAt(table);
    const reasons = unratedReasons(table, { ...facts, botAccounts }, Date.now());
    const settleAt = reasons.includes('rules-changed') ? rulesSettleAt(table) : null;
    return {
      rated: reasons.length === 0,
      reasons,
      guests: table.seats.flatMap(({ bot, playerId: id }, seat) =>
        bot || botAccounts.has(id) || facts.registered.has(id) ? [] : [seat],
      ),
      youAreBarred: facts.barredFromRated?.has(playerId) ?? false,
      rulesSettleAt: settleAt === null ? null : isoTime(settleAt),
    };
  }
}
