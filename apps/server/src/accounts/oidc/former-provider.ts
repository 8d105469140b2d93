import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { inTurn, lockPlayer } from '../../http/auth/authority.js';
import { Sessions } from '../../http/auth/sessions.js';
import { Resources } from '../../platform/resources.js';
import { StaffLog } from '../../staff-log/staff-log.js';
import { followClaim } from './roles.js';

/** Takes back the roles of a provider that is no longer asked for roles, since nothing else ever would. */
@Injectable()
export class FormerProvider implements OnApplicationBootstrap {
  constructor(
    private readonly resources: Resources,
    private readonly sessions: Sessions,
    private readonly staffLog: StaffLog,
  ) {}

  async onApplicationBootstrap(): Promise<void> {
    const { database, settings, logger } = this.resources;
    // As a URL, so that a last slash after the host makes no difference.
    const present = settings.oidc?.roles && new URL(settings.oidc.issuer).href;
    const claimed = await database.identity.findMany({ where: { ownRole: { not: null } } });
    for (const { playerId } of claimed.filter(({ issuer }) => new URL(issuer).href !== present)) {
      await inTurn(database, async (transaction) =>
        followClaim(transaction, this.staffLog, await lockPlayer(transaction, playerId), 'player'),
      );
      await this.sessions.forget(playerId);
      logger.warn({ playerId }, 'A role has ended, since OIDC_ISSUER and OIDC_ROLE_CLAIM no longer give it');
    }
  }
}
