import { againstRules } from '@bluffhouse/contracts';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { playerNotFound } from '../http/auth/authority.js';
import { retract } from '../inbox/tell.js';
import { Resources } from '../platform/resources.js';

const MAX_BLOCKS = 500;

export class SetBlock extends Command<void> {
  constructor(
    readonly playerId: string,
    readonly blockedId: string,
    readonly blocked: boolean,
  ) {
    super();
  }
}

/** A block takes no seat from anyone: it counts only when one is asked for. */
@CommandHandler(SetBlock)
export class SetBlockHandler implements ICommandHandler<SetBlock> {
  constructor(private readonly resources: Resources) {}

  async execute({ playerId, blockedId, blocked }: SetBlock): Promise<void> {
    const { database } = this.resources;
    if (!blocked) return void (await database.block.deleteMany({ where: { playerId, blockedId } }));
    if (blockedId === playerId) throw againstRules('cannot-block', 'You cannot block yourself.');
    await database.$transaction(async (transaction) => {
      // The lock keeps either from being erased meanwhile.
      const found = await transaction.$queryRaw<object[]>`
        select id from core.players where id in (${playerId}::uuid, ${blockedId}::uuid) for key share`;
      if (found.length < 2) throw playerNotFound();
      if ((await transaction.block.count({ where: { playerId, blockedId: { not: blockedId } } })) >= MAX_BLOCKS) {
        throw againstRules(
          'cannot-block',
          `You can block at most ${MAX_BLOCKS} players. Unblock some on your account page.`,
        );
      }
      await transaction.block.createMany({ data: [{ playerId, blockedId }], skipDuplicates: true });
      await retract(transaction, { kind: 'invitation', key: blockedId, playerId });
    });
  }
}
