import { forbidden, Refusal, usernameSchema, type Credentials, type RecoveryRequest } from '@bluffhouse/contracts';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { hasTotp, needsTotp } from '../../http/auth/access.js';
import { lockPlayer } from '../../http/auth/authority.js';
import { Sessions } from '../../http/auth/sessions.js';
import { Resources } from '../../platform/resources.js';
import { requireOwnRole } from '../oidc/roles.js';
import { openSession } from '../open-session.js';
import { Passwords } from '../passwords.js';
import { spendRecoveryCode } from './recovery-codes.js';

const wrongRecoveryCode = (): Refusal =>
  new Refusal(401, 'wrong-recovery-code', 'The username or recovery code is wrong, or the code was used already.');

const staffNeedTwo = (): Refusal =>
  forbidden('two-factors-needed', 'Staff cannot get in by a recovery code alone here. Ask an admin for a reset link.');

/** One code stands for both factors, since a lost phone often takes the password with it, unless two are compulsory. */
export class Recover extends Command<Credentials> {
  constructor(
    readonly request: RecoveryRequest,
    readonly device?: string,
  ) {
    super();
  }
}

@CommandHandler(Recover)
export class RecoverHandler implements ICommandHandler<Recover> {
  constructor(
    private readonly resources: Resources,
    private readonly passwords: Passwords,
    private readonly sessions: Sessions,
  ) {}

  async execute({ request, device }: Recover): Promise<Credentials> {
    const { database, settings } = this.resources;
    // First, so that the time taken does not tell whether an account exists.
    const passwordHash = await this.passwords.hash(request.newPassword);
    const username = usernameSchema.safeParse(request.username).data ?? '';
    const credentials = await database.$transaction(async (transaction) => {
      const playerId = (await transaction.player.findUnique({ where: { username } }))?.id;
      if (!playerId) throw wrongRecoveryCode();
      const player = await lockPlayer(transaction, playerId);
      if (!(await spendRecoveryCode(transaction, playerId, request.recoveryCode))) throw wrongRecoveryCode();
      await requireOwnRole(transaction, playerId, settings);
      if (needsTotp(player, settings) && (await hasTotp(transaction, playerId))) throw staffNeedTwo();
      await transaction.player.update({ where: { id: playerId }, data: { passwordHash } });
      await transaction.authenticator.updateMany({ where: { playerId }, data: { misses: 0, lockedUntil: null } });
      await transaction.session.deleteMany({ where: { playerId } });
      return openSession(transaction, playerId, device);
    });
    await this.sessions.forget(credentials.playerId);
    return credentials;
  }
}
