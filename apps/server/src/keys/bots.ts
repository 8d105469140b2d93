import { randomUUID } from 'node:crypto';
import {
  againstRules,
  MAX_BOT_ACCOUNTS,
  notFound,
  type BotKey,
  type BotList,
  type Refusal,
} from '@bluffhouse/contracts';
import type { Transaction } from '@bluffhouse/db';
import { Injectable } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { lockPlayer } from '../http/auth/authority.js';
import { inForce, requireFreeOf } from '../http/auth/in-force.js';
import { Sessions } from '../http/auth/sessions.js';
import { idleCutOff, newSession } from '../http/auth/tokens.js';
import { Resources } from '../platform/resources.js';
import { ErasePlayer } from '../privacy/erase.js';
import { shownName } from '../texts/shown-name.js';

const KEY_DEVICE = 'A program, by its key';

export const botNotFound = (): Refusal => notFound('bot-not-found', 'You have no such bot.');

/** A new bot, or erasing the old one, must not be a way round a sanction. */
async function requireNoSanction(database: Transaction, bots: { ownerId: string; id?: string }): Promise<void> {
  if (!(await database.sanction.count({ where: { player: bots, ...inForce('ban', 'mute') } }))) return;
  throw againstRules('bot-sanctioned', 'You cannot do that while a bot of yours is banned or muted.');
}

/** A bot account is a player with an owner and no username. Its key is the token of its only session. */
@Injectable()
export class BotAccounts {
  constructor(
    private readonly resources: Resources,
    private readonly commands: CommandBus,
    private readonly sessions: Sessions,
  ) {}

  create(ownerId: string, name: string): Promise<BotKey> {
    return this.resources.database.$transaction(async (transaction) => {
      await lockPlayer(transaction, ownerId);
      await requireFreeOf(transaction, ownerId, 'mute');
      await requireNoSanction(transaction, { ownerId });
      if ((await transaction.player.count({ where: { ownerId } })) >= MAX_BOT_ACCOUNTS) {
        throw againstRules('too-many-bots', `You have ${MAX_BOT_ACCOUNTS} bots already. Erase one first.`);
      }
      const { token, row } = newSession(KEY_DEVICE);
      const playerId = randomUUID();
      await transaction.player.create({ data: { id: playerId, name, ownerId, sessions: { create: row } } });
      return { playerId, key: token };
    });
  }

  async list(ownerId: string): Promise<BotList> {
    const rows = await this.resources.database.player.findMany({
      where: { ownerId },
      include: { sessions: { where: { lastUsedAt: { gte: idleCutOff() } } } },
      orderBy: { createdAt: 'asc' },
    });
    const bots = rows.map(({ sessions: [key], ...bot }) => ({
      playerId: bot.id,
      name: shownName(bot),
      createdAt: bot.createdAt.toISOString(),
      key: key ? { createdAt: key.createdAt.toISOString(), lastUsedAt: key.lastUsedAt.toISOString() } : null,
    }));
    return { bots };
  }

  async replaceKey(ownerId: string, playerId: string): Promise<BotKey> {
    const { token, row } = newSession(KEY_DEVICE);
    await this.requireOwn(ownerId, playerId);
    await this.resources.database.$transaction(async (transaction) => {
      await lockPlayer(transaction, playerId);
      await transaction.session.deleteMany({ where: { playerId } });
      await transaction.session.create({ data: { ...row, playerId } });
    });
    await this.sessions.forget(playerId);
    return { playerId, key: token };
  }

  async revokeKey(ownerId: string, playerId: string): Promise<void> {
    await this.requireOwn(ownerId, playerId);
    await this.sessions.revoke(playerId);
  }

  async erase(ownerId: string, playerId: string): Promise<void> {
    await this.requireOwn(ownerId, playerId);
    await requireNoSanction(this.resources.database, { ownerId, id: playerId });
    await this.commands.execute(new ErasePlayer(playerId));
  }

  private async requireOwn(ownerId: string, id: string): Promise<void> {
    if (!(await this.resources.database.player.count({ where: { id, ownerId } }))) throw botNotFound();
  }
}
