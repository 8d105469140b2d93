import { againstRules, notFound, type ResetAccount, type ResetLink, type ResetRequest } from '@bluffhouse/contracts';
import type { Transaction } from '@bluffhouse/db';
import { Command, CommandHandler, Query, QueryHandler, type ICommandHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Passwords } from '../../accounts/passwords.js';
import { asStaff, findStaff, inTurn, lockSubject, mayActOn } from '../../http/auth/authority.js';
import { Sessions } from '../../http/auth/sessions.js';
import { hashToken, newToken } from '../../http/auth/tokens.js';
import { Resources } from '../../platform/resources.js';
import { DAY_MS } from '../../platform/time.js';
import { StaffLog } from '../../staff-log/staff-log.js';
import { admit, ConflictOfInterest } from '../conflict-of-interest.js';

const VALID_MS = DAY_MS;

/** A link is good only while its issuer could issue it again, so keeping one until a promotion gains nobody a role. */
async function accountOf(database: Transaction, token: string): Promise<{ id: string; username: string }> {
  const where = { tokenHash: hashToken(token), expiresAt: { gt: new Date() } };
  const link = await database.passwordReset.findFirst({ where });
  const player = link && (await database.player.findUnique({ where: { id: link.playerId } }));
  const staff = link && (await findStaff(database, link.staffId));
  if (player?.username && staff && mayActOn(staff, player)) {
    if (link.passwordDigest === hashToken(player.passwordHash ?? ''))
      return { id: player.id, username: player.username };
  }
  throw notFound('reset-link-spent', 'This link has expired or was used already. Ask the staff for a new one.');
}

export class IssueResetLink extends Command<ResetLink> {
  constructor(
    readonly staffId: string,
    readonly playerId: string,
  ) {
    super();
  }
}

@CommandHandler(IssueResetLink)
export class IssueResetLinkHandler implements ICommandHandler<IssueResetLink> {
  constructor(
    private readonly resources: Resources,
    private readonly conflicts: ConflictOfInterest,
    private readonly staffLog: StaffLog,
  ) {}

  async execute({ staffId, playerId }: IssueResetLink): Promise<ResetLink> {
    const stake = await this.conflicts.overPlayer(staffId, playerId);
    return asStaff(this.resources.database, staffId, async (transaction, staff) => {
      const { username, passwordHash } = await lockSubject(transaction, staff, playerId);
      if (username === null) throw againstRules('guest-player', 'A guest has no password to reset.');
      const details = admit(stake);
      const token = newToken();
      const expiresAt = new Date(Date.now() + VALID_MS);
      const link = { tokenHash: hashToken(token), passwordDigest: hashToken(passwordHash ?? ''), staffId, expiresAt };
      await transaction.passwordReset.upsert({ where: { playerId }, create: { playerId, ...link }, update: link });
      await this.staffLog.record({ staffId, action: 'issue-reset-link', playerId, details }, transaction);
      // A fragment is not sent to servers, so the token stays out of their logs.
      return { token, path: `/reset-password/#${token}`, expiresAt: expiresAt.toISOString() };
    });
  }
}

export class CheckResetLink extends Query<ResetAccount> {
  constructor(readonly token: string) {
    super();
  }
}

@QueryHandler(CheckResetLink)
export class CheckResetLinkHandler implements IQueryHandler<CheckResetLink> {
  constructor(private readonly resources: Resources) {}

  async execute({ token }: CheckResetLink): Promise<ResetAccount> {
    return { username: (await accountOf(this.resources.database, token)).username };
  }
}

export class ResetPassword extends Command<ResetAccount> {
  constructor(readonly request: ResetRequest) {
    super();
  }
}

@CommandHandler(ResetPassword)
export class ResetPasswordHandler implements ICommandHandler<ResetPassword> {
  constructor(
    private readonly resources: Resources,
    private readonly passwords: Passwords,
    private readonly sessions: Sessions,
  ) {}

  async execute({ request: { token, password } }: ResetPassword): Promise<ResetAccount> {
    const { database } = this.resources;
    // Checked first too, so that a bad token costs no hashing.
    await accountOf(database, token);
    const passwordHash = await this.passwords.hash(password);
    const { id, username } = await inTurn(database, async (transaction) => {
      const account = await accountOf(transaction, token);
      await transaction.player.update({ where: { id: account.id }, data: { passwordHash } });
      await transaction.passwordReset.delete({ where: { playerId: account.id } });
      await transaction.session.deleteMany({ where: { playerId: account.id } });
      // They may be those of whoever took the account over.
      await transaction.recoveryCode.deleteMany({ where: { playerId: account.id } });
      return account;
    });
    await this.sessions.forget(id);
    return { username };
  }
}
