import { Refusal, usernameSchema, type Credentials, type SignInRequest } from '@bluffhouse/contracts';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Sessions } from '../http/auth/sessions.js';
import { Limits } from '../limits/limits.js';
import type { Sender } from '../limits/sender.js';
import { Resources } from '../platform/resources.js';
import { requireOwnRole } from './oidc/roles.js';
import { openSession } from './open-session.js';
import { Passwords } from './passwords.js';
import { offerCode } from './second-factor/codes.js';

const wrongCredentials = (): Refusal => new Refusal(401, 'wrong-credentials', 'The username or password is wrong.');

export class SignIn extends Command<Credentials> {
  constructor(
    readonly request: SignInRequest,
    readonly sender: Sender,
    readonly device?: string,
  ) {
    super();
  }
}

@CommandHandler(SignIn)
export class SignInHandler implements ICommandHandler<SignIn> {
  constructor(
    private readonly resources: Resources,
    private readonly passwords: Passwords,
    private readonly sessions: Sessions,
    private readonly limits: Limits,
  ) {}

  execute({ request, sender, device }: SignIn): Promise<Credentials> {
    const username = usernameSchema.safeParse(request.username).data ?? '';
    return this.limits.guessPassword(username, sender, () => this.admit(username, request, device));
  }

  private async admit(username: string, { password, code }: SignInRequest, device?: string): Promise<Credentials> {
    const { database, settings } = this.resources;
    const player = await database.player.findUnique({ where: { username } });
    if (!(await this.passwords.matches(password, player?.passwordHash)) || !player) throw wrongCredentials();

    const { id: playerId, passwordHash } = player;
    const spendCode = await offerCode(database, playerId, code);
    const credentials = await database.$transaction(async (transaction) => {
      // The lock makes a new password or second factor either end this session or come first and refuse it.
      const unchanged = await transaction.$queryRaw<unknown[]>`
        select 1 from core.players where id = ${playerId}::uuid and password_hash = ${passwordHash} for share`;
      if (unchanged.length === 0) throw wrongCredentials();
      await requireOwnRole(transaction, playerId, settings);
      await spendCode(transaction);
      return openSession(transaction, playerId, device);
    });
    await this.sessions.dropSurplus(playerId);
    return credentials;
  }
}
