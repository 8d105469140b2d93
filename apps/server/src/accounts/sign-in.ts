import { Refusal, usernameSchema, type Credentials, type SignInRequest } from '@bluffhouse/contracts';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { requireFreeOf } from '../http/auth/in-force.js';
import { Sessions } from '../http/auth/sessions.js';
import { newSession } from '../http/auth/tokens.js';
import { Limits } from '../limits/limits.js';
import type { Sender } from '../limits/sender.js';
import { Resources } from '../platform/resources.js';
import { Passwords } from './passwords.js';

const MAX_SESSIONS = 100;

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
    return this.limits.guessPassword(username, sender, () => this.openSession(username, request.password, device));
  }

  private async openSession(username: string, password: string, device?: string): Promise<Credentials> {
    const { database } = this.resources;
    const player = await database.player.findUnique({ where: { username } });
    if (!(await this.passwords.matches(password, player?.passwordHash)) || !player) throw wrongCredentials();

    const { id: playerId, passwordHash } = player;
    const { token, row } = newSession(device);
    await database.$transaction(async (transaction) => {
      // The lock makes a change of password either end this session or come first and refuse it.
      const unchanged = await transaction.$queryRaw<unknown[]>`
        select 1 from core.players where id = ${playerId}::uuid and password_hash = ${passwordHash} for share`;
      if (unchanged.length === 0) throw wrongCredentials();
      await requireFreeOf(transaction, playerId, 'ban');
      await transaction.session.create({ data: { ...row, playerId } });
    });
    await this.dropSurplusSessions(playerId);
    return { playerId, token };
  }

  private async dropSurplusSessions(playerId: string): Promise<void> {
    const surplus = await this.resources.database.session.findMany({
      where: { playerId },
      orderBy: { lastUsedAt: 'desc' },
      skip: MAX_SESSIONS,
      select: { id: true },
    });
    if (surplus.length > 0) await this.sessions.revoke(playerId, { id: { in: surplus.map(({ id }) => id) } });
  }
}
