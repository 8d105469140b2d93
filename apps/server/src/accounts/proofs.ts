import { forbidden, FRESH_SIGN_IN_MINUTES, SIGN_IN_AGAIN, type Proof, type Refusal } from '@bluffhouse/contracts';
import type { Player, Transaction } from '@bluffhouse/db';
import { Injectable } from '@nestjs/common';
import { inTurn, lockPlayer } from '../http/auth/authority.js';
import type { Caller } from '../http/auth/caller.js';
import { sessionEnded } from '../http/auth/sessions.js';
import { Resources } from '../platform/resources.js';
import { Passwords, wrongPassword } from './passwords.js';
import { offerCode } from './second-factor/codes.js';

const signInAgain = (): Refusal => forbidden(SIGN_IN_AGAIN, 'Sign in again first, to show that it is you.');

/** Keeps someone who finds an open session from adding a way into its account, or taking one away. */
@Injectable()
export class Proofs {
  constructor(
    private readonly resources: Resources,
    private readonly passwords: Passwords,
  ) {}

  /** Runs `change` if the proof holds. It runs in turn, since a change may cost a role; if it fails, no code is spent. */
  async allow<T>(
    { playerId, sessionId }: Caller,
    { password, code }: Proof,
    change: (transaction: Transaction, player: Player) => Promise<T>,
  ): Promise<T> {
    const { database } = this.resources;
    const session = await database.session.findUnique({ where: { id: sessionId }, include: { player: true } });
    if (!session) throw sessionEnded();
    const { passwordHash } = session.player;
    if (passwordHash === null) {
      if (Date.now() - session.createdAt.getTime() > FRESH_SIGN_IN_MINUTES * 60_000) throw signInAgain();
    } else if (!password || !(await this.passwords.matches(password, passwordHash))) throw wrongPassword('password');
    const spendCode = await offerCode(database, playerId, code);
    return inTurn(database, async (transaction) => {
      const player = await lockPlayer(transaction, playerId);
      if (player.passwordHash !== passwordHash) throw wrongPassword('password');
      await spendCode(transaction);
      return change(transaction, player);
    });
  }
}
