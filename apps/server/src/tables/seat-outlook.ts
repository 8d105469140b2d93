import type { SeatOutlook } from '@bluffhouse/contracts';
import { seatRefusal } from '@bluffhouse/engine';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Admission } from './admission.js';
import { Facts } from './facts.js';

export class GetSeatOutlook extends Query<SeatOutlook> {
  constructor(
    readonly gameId: string,
    readonly playerId: string,
  ) {
    super();
  }
}

/** Runs the checks of the command itself, so that no page offers a seat that would be refused. */
@QueryHandler(GetSeatOutlook)
export class GetSeatOutlookHandler implements IQueryHandler<GetSeatOutlook> {
  constructor(
    private readonly admission: Admission,
    private readonly facts: Facts,
  ) {}

  async execute({ gameId, playerId }: GetSeatOutlook): Promise<SeatOutlook> {
    const table = await this.admission.tableFor(gameId, playerId);
    const refusal = seatRefusal(table, playerId, {
      facts: await this.facts.ofNewcomer(table, playerId),
      now: Date.now(),
    });
    return { refusal: refusal && { code: refusal.code, detail: refusal.message } };
  }
}
