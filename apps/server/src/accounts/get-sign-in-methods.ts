import type { SignInMethods } from '@bluffhouse/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { hasTotp, needsTotp } from '../http/auth/access.js';
import { Resources } from '../platform/resources.js';

export class GetSignInMethods extends Query<SignInMethods> {
  constructor(readonly playerId: string) {
    super();
  }
}

@QueryHandler(GetSignInMethods)
export class GetSignInMethodsHandler implements IQueryHandler<GetSignInMethods> {
  constructor(private readonly resources: Resources) {}

  async execute({ playerId }: GetSignInMethods): Promise<SignInMethods> {
    const { database, settings } = this.resources;
    const [player, totp, recoveryCodes, identity] = await Promise.all([
      database.player.findUniqueOrThrow({ where: { id: playerId } }),
      hasTotp(database, playerId),
      database.recoveryCode.count({ where: { playerId } }),
      database.identity.findUnique({ where: { playerId } }),
    ]);
    return {
      password: player.passwordHash !== null,
      totp,
      totpRequired: needsTotp(player, settings),
      recoveryCodes,
      identity: identity && {
        issuer: identity.issuer,
        linkedAt: identity.linkedAt.toISOString(),
        givesRole: identity.ownRole !== null,
      },
    };
  }
}
