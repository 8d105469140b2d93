import { deletedSchema, type Retention, type SetRetentionRequest } from '@bluffhouse/contracts';
import type { Retention as Row } from '@bluffhouse/db';
import { Command, CommandHandler, Query, QueryHandler, type ICommandHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Resources } from '../platform/resources.js';
import { CurrentSite, periodsOf } from '../site/current-site.js';
import { StaffLog } from '../staff-log/staff-log.js';

const viewOf = (row: Row | null): Retention => ({
  periods: periodsOf(row),
  lastSweep: row?.sweptAt ? { at: row.sweptAt.toISOString(), deleted: deletedSchema.parse(row.swept) } : null,
});

export class GetRetention extends Query<Retention> {}

@QueryHandler(GetRetention)
export class GetRetentionHandler implements IQueryHandler<GetRetention> {
  constructor(private readonly resources: Resources) {}

  async execute(): Promise<Retention> {
    return viewOf(await this.resources.database.retention.findFirst());
  }
}

export class SetRetention extends Command<Retention> {
  constructor(
    readonly staffId: string,
    readonly periods: SetRetentionRequest,
  ) {
    super();
  }
}

@CommandHandler(SetRetention)
export class SetRetentionHandler implements ICommandHandler<SetRetention> {
  constructor(
    private readonly resources: Resources,
    private readonly site: CurrentSite,
    private readonly staffLog: StaffLog,
  ) {}

  async execute({ staffId, periods }: SetRetention): Promise<Retention> {
    const row = await this.resources.database.$transaction(async (transaction) => {
      await this.staffLog.record({ staffId, action: 'set-retention', details: periods }, transaction);
      return transaction.retention.upsert({ where: { single: true }, create: periods, update: periods });
    });
    await this.site.announce();
    return viewOf(row);
  }
}
