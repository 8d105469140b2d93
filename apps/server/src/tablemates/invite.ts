import { againstRules, forbidden } from '@bluffhouse/contracts';
import { seatOf, type Table } from '@bluffhouse/engine';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { requireFreeOf } from '../http/auth/in-force.js';
import { tell } from '../inbox/tell.js';
import { Limits } from '../limits/limits.js';
import { Resources } from '../platform/resources.js';
import { Blocks } from '../tables/blocks.js';
import { Facts } from '../tables/facts.js';
import { Tables } from '../tables/tables.js';
import { contactSettingsOf } from './contact-settings.js';
import { recentTablemates } from './recent-tablemates.js';

/** The refusals of a seat speak to whoever asks for it, so the sender gets them in other words. */
const WHY_NO_SEAT: Readonly<Record<string, string>> = {
  'table-full': 'This table is full.',
  'accounts-only': 'This table is for players with an account, and they have none.',
};

export class Invite extends Command<void> {
  constructor(
    readonly senderId: string,
    readonly gameId: string,
    readonly playerId: string,
  ) {
    super();
  }
}

@CommandHandler(Invite)
export class InviteHandler implements ICommandHandler<Invite> {
  constructor(
    private readonly resources: Resources,
    private readonly tables: Tables,
    private readonly facts: Facts,
    private readonly blocks: Blocks,
    private readonly limits: Limits,
  ) {}

  async execute({ senderId, gameId, playerId }: Invite): Promise<void> {
    const { database } = this.resources;
    const table = await this.tables.current(gameId);
    if (seatOf(table, senderId) === null) throw forbidden('not-seated', 'Only someone with a seat can invite.');
    if (table.status !== 'lobby') throw againstRules('already-started', 'The lobby has closed.');
    await requireFreeOf(database, senderId, 'mute');
    if (!(await recentTablemates(database, senderId)).some((met) => met.playerId === playerId)) {
      throw forbidden('not-a-tablemate', 'You can invite only your recent tablemates. Send others the link.');
    }
    if (!(await contactSettingsOf(database, [playerId])).get(playerId)?.invitations) {
      throw againstRules('invitations-off', 'That player has switched invitations off.');
    }
    await this.requireSeatFor(table, playerId);
    await this.limits.spend('reminder', { playerId: `${senderId} ${playerId}` });
    // The sender is answered as ever, so that they do not learn of a block.
    if (await this.blocks.keepsApart(playerId, [senderId, table.hostId ?? senderId])) return;
    const facts = { gameId, game: table.game.id, code: table.code };
    await database.$transaction((transaction) =>
      tell(transaction, [playerId], { kind: 'invitation', key: senderId, facts, aboutIds: [senderId] }),
    );
  }

  private async requireSeatFor(table: Table, playerId: string): Promise<void> {
    if (seatOf(table, playerId) !== null) throw againstRules('cannot-invite', 'That player has a seat here already.');
    const refusal = await this.facts.obstacleFor(table, playerId);
    if (refusal) throw againstRules('cannot-invite', WHY_NO_SEAT[refusal.code] ?? 'No seat is free for them here.');
  }
}
