import { Injectable } from '@nestjs/common';
import { WAITING } from '../disputes/cases.js';
import { FlagQueue } from '../fair-play/flag-queue.js';
import { logFailure } from '../platform/problems.js';
import { Resources } from '../platform/resources.js';

export interface StaffQueue {
  readonly queue: 'cases' | 'reports' | 'flags';
  readonly waiting: number;
  readonly since: Date | null;
}

/** What waits for staff, whoever it is about. */
@Injectable()
export class StaffQueues {
  private asking: Promise<StaffQueue[]> | undefined;

  constructor(
    private readonly resources: Resources,
    private readonly flags: FlagQueue,
  ) {}

  /** Empty if storage cannot say. It is asked apart from the other figures, since flags take longer to work out. */
  async measure(): Promise<StaffQueue[]> {
    const { health, logger } = this.resources;
    if (!health.isUp) return [];
    this.asking ??= this.ask()
      .catch((error: unknown) => {
        logFailure(logger, "The staff's queues could not be measured", error);
        return [];
      })
      .finally(() => (this.asking = undefined));
    return this.asking;
  }

  private async ask(): Promise<StaffQueue[]> {
    // A case that is appealed waits from its appeal.
    return this.resources.database.$queryRaw<StaffQueue[]>`
      select 'cases' as queue, count(*)::int as waiting, min(coalesce(
        (select max(sent_at) from core.case_messages where case_id = cases.id and kind = 'appeal'), opened_at)) as since
      from core.cases where status = any (${WAITING}::text[])
      union all select 'reports', count(*)::int, min(created_at) from core.reports where status = 'open'
      union all select 'flags', count(*)::int, min("createdAt") from (${await this.flags.all()}) flags
      where status = 'open'`;
  }
}
