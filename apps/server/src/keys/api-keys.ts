import { randomUUID } from 'node:crypto';
import {
  againstRules,
  KEY_SCOPES,
  MAX_API_KEYS,
  type ApiKeyList,
  type NewApiKey,
  type NewApiKeyRequest,
  type Scope,
} from '@bluffhouse/contracts';
import { Command, CommandHandler, Query, QueryHandler, type ICommandHandler, type IQueryHandler } from '@nestjs/cqrs';
import { notAllowed } from '../http/auth/access.js';
import { newApiKey } from '../http/auth/api-keys.js';
import { asStaff } from '../http/auth/authority.js';
import { hashToken } from '../http/auth/tokens.js';
import { Resources } from '../platform/resources.js';
import { StaffLog } from '../staff-log/staff-log.js';
import { Texts } from '../texts/texts.js';

const scopesAmong = (scopes: readonly string[]): Scope[] => KEY_SCOPES.filter((scope) => scopes.includes(scope));

export class CreateApiKey extends Command<NewApiKey> {
  constructor(
    readonly staffId: string,
    readonly request: NewApiKeyRequest,
  ) {
    super();
  }
}

@CommandHandler(CreateApiKey)
export class CreateApiKeyHandler implements ICommandHandler<CreateApiKey> {
  constructor(
    private readonly resources: Resources,
    private readonly staffLog: StaffLog,
  ) {}

  execute({ staffId, request }: CreateApiKey): Promise<NewApiKey> {
    const [id, key, scopes] = [randomUUID(), newApiKey(), scopesAmong(request.scopes)];
    return asStaff(this.resources.database, staffId, async (transaction, staff) => {
      if (staff.role !== 'admin') throw notAllowed();
      if ((await transaction.apiKey.count()) >= MAX_API_KEYS) {
        throw againstRules('too-many-keys', `There are ${MAX_API_KEYS} keys already. Revoke one first.`);
      }
      const data = { id, name: request.name, keyHash: hashToken(key), scopes, madeById: staffId };
      await transaction.apiKey.create({ data });
      const details = { keyId: id, scopes: scopes.join(' ') };
      await this.staffLog.record({ staffId, action: 'create-api-key', details }, transaction);
      return { id, key };
    });
  }
}

export class RevokeApiKey extends Command<void> {
  constructor(
    readonly staffId: string,
    readonly keyId: string,
  ) {
    super();
  }
}

@CommandHandler(RevokeApiKey)
export class RevokeApiKeyHandler implements ICommandHandler<RevokeApiKey> {
  constructor(
    private readonly resources: Resources,
    private readonly staffLog: StaffLog,
  ) {}

  execute({ staffId, keyId }: RevokeApiKey): Promise<void> {
    return this.resources.database.$transaction(async (transaction) => {
      const { count } = await transaction.apiKey.deleteMany({ where: { id: keyId } });
      if (count > 0) await this.staffLog.record({ staffId, action: 'revoke-api-key', details: { keyId } }, transaction);
    });
  }
}

export class ListApiKeys extends Query<ApiKeyList> {}

@QueryHandler(ListApiKeys)
export class ListApiKeysHandler implements IQueryHandler<ListApiKeys> {
  constructor(
    private readonly resources: Resources,
    private readonly texts: Texts,
  ) {}

  async execute(): Promise<ApiKeyList> {
    const rows = await this.resources.database.apiKey.findMany({ orderBy: { createdAt: 'desc' } });
    return this.texts.joinForStaff(({ nameOf }) => ({
      keys: rows.map(({ id, name, scopes, madeById, createdAt, lastUsedAt }) => ({
        id,
        name,
        scopes: scopesAmong(scopes),
        madeBy: madeById === null ? null : { playerId: madeById, name: nameOf(madeById) },
        createdAt: createdAt.toISOString(),
        lastUsedAt: lastUsedAt?.toISOString() ?? null,
      })),
    }));
  }
}
