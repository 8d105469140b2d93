import { randomUUID } from 'node:crypto';
import { againstRules, notFound, type CaseStatus, type Refusal } from '@bluffhouse/contracts';
import type { Case, CaseMessage, Prisma, Transaction } from '@bluffhouse/db';
import { peopleOf, type MadeRuling, type Table } from '@bluffhouse/engine';
import { Injectable } from '@nestjs/common';
import { idParam } from '../http/id-param.js';
import { Resources } from '../platform/resources.js';
import { Tables } from '../tables/tables.js';
import { batchOfRuling } from './batches/batches.js';
import { RulingsProjection } from './rulings.projection.js';

/** The statuses in which a case waits for staff. */
export const WAITING: CaseStatus[] = ['open', 'appealed'];

/** A case with its game. */
export interface CaseFile {
  readonly row: Case & { readonly messages: readonly CaseMessage[] };
  readonly table: Table;
  /** Oldest first: the first ruling, and the one on appeal. */
  readonly rulings: readonly MadeRuling[];
  readonly status: CaseStatus;
  /** Whether its second ruling came from the undoing of its batch. */
  readonly isWithdrawn: boolean;
}

const caseNotFound = (): Refusal => notFound('case-not-found', 'There is no such case.');
export const alreadyRuled = (): Refusal => againstRules('already-ruled', 'This case has been ruled on already.');

export const CaseId = (): ParameterDecorator => idParam(caseNotFound);

export const rulingsOn = (table: Table, caseId: string): MadeRuling[] =>
  [...table.superseded, ...table.rulings].filter((made) => made.caseId === caseId);

export function statusOf(messages: readonly CaseMessage[], rulings: readonly MadeRuling[]): CaseStatus {
  if (rulings.length === 0) return 'open';
  if (rulings.length > 1) return 'final';
  return messages.some(({ kind }) => kind === 'appeal') ? 'appealed' : 'ruled';
}

export function newCase(table: Table, round: number, id: string): Prisma.CaseCreateManyInput {
  const now = new Date();
  const about = { gameId: table.id, round, game: table.game.id, wordFilter: table.settings.wordFilter };
  return { id, ...about, playerIds: peopleOf(table), openedAt: now, updatedAt: now };
}

/** Of those who ask at once, the unique index lets one make the case; the others wait for it, and join it. */
export async function caseOfRound(transaction: Transaction, table: Table, round: number): Promise<Case> {
  await transaction.case.createMany({ data: [newCase(table, round, randomUUID())], skipDuplicates: true });
  return transaction.case.findFirstOrThrow({ where: { gameId: table.id, round } });
}

@Injectable()
export class Cases {
  constructor(
    private readonly resources: Resources,
    private readonly tables: Tables,
    private readonly rulings: RulingsProjection,
  ) {}

  /** The stream is the truth about rulings: a row that has fallen behind it is brought up to date first. */
  async load(caseId: string): Promise<CaseFile> {
    const file = await this.read(caseId);
    if (file.row.status === file.status) return file;
    await this.rulings.catchUp(file.table.id);
    return this.read(caseId);
  }

  /** To anyone who had no seat in its game, a case does not exist. */
  async loadFor(playerId: string, caseId: string): Promise<CaseFile> {
    const file = await this.load(caseId);
    if (!peopleOf(file.table).includes(playerId)) throw caseNotFound();
    return file;
  }

  private async read(id: string): Promise<CaseFile> {
    const include = { messages: { orderBy: { sequence: 'asc' } } } as const;
    const row = await this.resources.database.case.findUnique({ where: { id }, include });
    if (!row) throw caseNotFound();
    const table = await this.tables.current(row.gameId);
    const rulings = rulingsOn(table, id);
    const [, second] = rulings;
    const isWithdrawn = Boolean(row.batchId && second && (await batchOfRuling(this.resources.database, second)));
    return { row, table, rulings, status: statusOf(row.messages, rulings), isWithdrawn };
  }
}
