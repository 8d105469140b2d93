import type { Transaction } from '@bluffhouse/db';
import { Injectable } from '@nestjs/common';
import { Resources } from '../platform/resources.js';

export interface StaffAction {
  readonly staffId: string;
  /** Lower case with dashes, such as `open-replay`. */
  readonly action: string;
  readonly gameId?: string;
  /** The player whom it concerns. */
  readonly playerId?: string;
  readonly caseId?: string;
  /** A text in `core.texts`. */
  readonly noteId?: string;
  /** Ids, numbers and fixed words. An entry can never be erased, so no name or typed text. */
  readonly details?: Readonly<Record<string, string | number | boolean | null>>;
}

@Injectable()
export class StaffLog {
  constructor(private readonly resources: Resources) {}

  /** Pass the action's own transaction, if it has one, so that neither is stored without the other. */
  async record(
    { details = {}, ...entry }: StaffAction,
    database: Transaction = this.resources.database,
  ): Promise<void> {
    await database.staffLogEntry.createMany({ data: [{ ...entry, details }] });
  }
}
