import { randomUUID } from 'node:crypto';
import { againstRules } from '@bluffhouse/contracts';
import type { Transaction } from '@bluffhouse/db';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { asStaff, staffProtected } from '../http/auth/authority.js';
import { admit, ConflictOfInterest } from '../moderation/conflict-of-interest.js';
import { isRebuilding } from '../projections/checkpoints.js';
import { Resources } from '../platform/resources.js';
import { StaffLog } from '../staff-log/staff-log.js';
import { Texts } from '../texts/texts.js';
import { FAIR_PLAY_PROJECTION } from './fair-play.projection.js';
import { findFlag } from './find-flag.js';
import { publishClearing } from './flag-news.js';
import { stakeInFlag } from './flag-stake.js';
import { mayClear } from './flags.js';

/** A note is about several players, which one foreign key cannot say. Resolves with the ids of the texts that went. */
export async function eraseFlagNotes(transaction: Transaction, playerId: string): Promise<string[]> {
  const clearings = await transaction.flagClearing.findMany({ where: { playerIds: { has: playerId } } });
  const noteIds = clearings.map(({ noteId }) => noteId);
  await transaction.text.deleteMany({ where: { id: { in: noteIds } } });
  return noteIds;
}

export class ClearFlag extends Command<void> {
  constructor(
    readonly staffId: string,
    readonly flagId: string,
    readonly note: string,
  ) {
    super();
  }
}

@CommandHandler(ClearFlag)
export class ClearFlagHandler implements ICommandHandler<ClearFlag> {
  constructor(
    private readonly resources: Resources,
    private readonly conflicts: ConflictOfInterest,
    private readonly staffLog: StaffLog,
    private readonly texts: Texts,
  ) {}

  async execute({ staffId, flagId, note }: ClearFlag): Promise<void> {
    const { database } = this.resources;
    const stake = await stakeInFlag(database, this.conflicts, staffId, await findFlag(database, flagId, staffId));
    return asStaff(database, staffId, async (transaction, staff) => {
      const { flag, status } = await findFlag(transaction, flagId, staffId);
      if (!(await mayClear(transaction, staff, flag))) throw staffProtected();
      if (status === 'cleared') throw againstRules('flag-cleared', 'This flag was cleared already.');
      const details = { flagId, ...admit(stake) };
      // A clearing sets aside every earlier game, so it must not be made on a part of them.
      if (await isRebuilding(transaction, { name: FAIR_PLAY_PROJECTION })) {
        throw againstRules('evidence-incomplete', 'The evidence is being rebuilt. Try again when that is done.');
      }
      const noteId = randomUUID();
      const owner = { gameId: null, authorId: staffId };
      await this.texts.keep([{ id: noteId, kind: 'flag-note', body: note }], owner, transaction);
      await publishClearing(transaction, flag);
      const { kind, playerIds, flaggedAt, games, peak } = flag;
      await transaction.flagClearing.create({
        data: {
          flagId,
          clearedAt: new Date(),
          kind,
          playerIds,
          staffId,
          noteId,
          flaggedAt,
          games,
          peak,
        },
      });
      // One entry for each, so that a search for any of them finds it.
      for (const playerId of playerIds) {
        await this.staffLog.record({ staffId, action: 'clear-flag', playerId, noteId, details }, transaction);
      }
    });
  }
}
