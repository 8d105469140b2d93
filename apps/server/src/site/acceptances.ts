import { againstRules, documentKindSchema, type Acceptances, type DocumentVersion } from '@bluffhouse/contracts';
import type { Transaction } from '@bluffhouse/db';
import { Command, CommandHandler, Query, QueryHandler, type ICommandHandler, type IQueryHandler } from '@nestjs/cqrs';
import { lockPlayer } from '../http/auth/authority.js';
import { Resources } from '../platform/resources.js';
import { documentsInForce } from './in-force.js';

export async function acceptedBy(database: Transaction, playerId: string): Promise<Acceptances['accepted']> {
  const orderBy = [{ acceptedAt: 'desc' }, { version: 'desc' }, { kind: 'desc' }] as const;
  const rows = await database.acceptance.findMany({ where: { playerId }, orderBy: [...orderBy] });
  return rows.map(({ kind, version, acceptedAt }) => ({
    kind: documentKindSchema.parse(kind),
    version,
    acceptedAt: acceptedAt.toISOString(),
  }));
}

async function acceptancesOf(database: Transaction, playerId: string): Promise<Acceptances> {
  const accepted = await acceptedBy(database, playerId);
  const pending = (await documentsInForce(database))
    .filter(({ kind, asksFrom }) => !accepted.some((each) => each.kind === kind && each.version >= asksFrom))
    .map(({ kind, version }) => ({ kind, version }));
  return { pending, accepted };
}

export class GetAcceptances extends Query<Acceptances> {
  constructor(readonly playerId: string) {
    super();
  }
}

@QueryHandler(GetAcceptances)
export class GetAcceptancesHandler implements IQueryHandler<GetAcceptances> {
  constructor(private readonly resources: Resources) {}

  execute({ playerId }: GetAcceptances): Promise<Acceptances> {
    return acceptancesOf(this.resources.database, playerId);
  }
}

/** It names the versions that the player was shown, so that nobody accepts what came out while they read. */
export class Accept extends Command<Acceptances> {
  constructor(
    readonly playerId: string,
    readonly documents: readonly DocumentVersion[],
  ) {
    super();
  }
}

@CommandHandler(Accept)
export class AcceptHandler implements ICommandHandler<Accept> {
  constructor(private readonly resources: Resources) {}

  execute({ playerId, documents }: Accept): Promise<Acceptances> {
    return this.resources.database.$transaction(async (transaction) => {
      await lockPlayer(transaction, playerId);
      const inForce = await documentsInForce(transaction);
      const isInForce = ({ kind, version }: DocumentVersion): boolean =>
        inForce.some((each) => each.kind === kind && each.version === version);
      if (!documents.every(isInForce)) {
        throw againstRules('document-changed', 'That is not the version in force. Please read the present one.');
      }
      const data = documents.map((document) => ({ ...document, playerId }));
      await transaction.acceptance.createMany({ data, skipDuplicates: true });
      return acceptancesOf(transaction, playerId);
    });
  }
}
