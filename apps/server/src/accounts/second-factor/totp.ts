import { againstRules, type Proof, type RecoveryCodes, type TotpSetup } from '@bluffhouse/contracts';
import { Injectable } from '@nestjs/common';
import { TOTP } from 'otpauth';
import { needsTotp } from '../../http/auth/access.js';
import { lockPlayer } from '../../http/auth/authority.js';
import type { Caller } from '../../http/auth/caller.js';
import { Sessions } from '../../http/auth/sessions.js';
import { Resources } from '../../platform/resources.js';
import { Proofs } from '../proofs.js';
import { stepOf, wrongCode } from './codes.js';
import { replaceRecoveryCodes } from './recovery-codes.js';

/** Turns a player's second factor on and off, or moves it to another app. */
@Injectable()
export class Totp {
  constructor(
    private readonly resources: Resources,
    private readonly proofs: Proofs,
    private readonly sessions: Sessions,
  ) {}

  begin(caller: Caller, proof: Proof): Promise<TotpSetup> {
    const { publicUrl } = this.resources.settings;
    return this.proofs.allow(caller, proof, async (transaction, { id: playerId, username }) => {
      const totp = new TOTP({ issuer: publicUrl ? new URL(publicUrl).hostname : 'Bluffhouse', label: username ?? '' });
      const update = { pendingSecret: totp.secret.base32 };
      await transaction.authenticator.upsert({ where: { playerId }, create: { playerId, ...update }, update });
      return { secret: update.pendingSecret, uri: totp.toString() };
    });
  }

  /** The other sessions end, so that every session of an account with a second factor has shown it. */
  async confirm({ playerId, sessionId }: Caller, code: string): Promise<RecoveryCodes> {
    const codes = await this.resources.database.$transaction(async (transaction) => {
      await lockPlayer(transaction, playerId);
      const secret = (await transaction.authenticator.findUnique({ where: { playerId } }))?.pendingSecret;
      if (!secret) throw againstRules('totp-not-begun', 'No app is being set up. Close this, and begin again.');
      const lastStep = stepOf(secret, code);
      if (lastStep === null) throw wrongCode();
      const data = { secret, pendingSecret: null, lastStep, misses: 0, lockedUntil: null, confirmedAt: new Date() };
      await transaction.authenticator.update({ where: { playerId }, data });
      await transaction.session.deleteMany({ where: { playerId, id: { not: sessionId } } });
      return replaceRecoveryCodes(transaction, playerId);
    });
    await this.sessions.forget(playerId);
    return { codes };
  }

  async remove(caller: Caller, proof: Proof): Promise<void> {
    await this.proofs.allow(caller, proof, async (transaction, player) => {
      if (needsTotp(player, this.resources.settings)) {
        throw againstRules('totp-compulsory', 'Staff must keep a second factor here. You can move it to another app.');
      }
      await transaction.authenticator.deleteMany({ where: { playerId: player.id } });
    });
    await this.sessions.forget(caller.playerId);
  }
}
