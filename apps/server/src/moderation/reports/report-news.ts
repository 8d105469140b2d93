import { randomUUID } from 'node:crypto';
import type { ReportStatus } from '@bluffhouse/contracts';
import type { Report, Transaction } from '@bluffhouse/db';
import { publish } from '../../feed/publish.js';

/** Puts a report's new status in the feed. It names nobody, since the accused may be among those who read it. */
export function publishReport(transaction: Transaction, before: Report, status: ReportStatus): Promise<void> {
  const [key, data] = [randomUUID(), { reportId: before.id, kind: before.kind }];
  return publish(transaction, [
    status === 'open'
      ? { type: 'report.opened', key, data: { ...data, reopened: before.status !== 'open' } }
      : { type: 'report.closed', key, data: { ...data, status } },
  ]);
}
