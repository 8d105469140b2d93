import { againstRules } from '@bluffhouse/contracts';
import type { Player, Transaction } from '@bluffhouse/db';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { eraseFlagNotes } from '../fair-play/clear-flag.js';
import { publishErasure } from '../feed/publish.js';
import { notAllowed } from '../http/auth/access.js';
import { asStaff, inTurn, lockPlayer, lockSubject, requireAnotherAdmin } from '../http/auth/authority.js';
import { Sessions } from '../http/auth/sessions.js';
import { retract } from '../inbox/tell.js';
import { keepBans } from '../links/ban-reach.js';
import { admit, ConflictOfInterest } from '../moderation/conflict-of-interest.js';
import { Departures } from '../moderation/departures.js';
import { keepReportsOnPartners } from '../moderation/reports/cheating.js';
import { Resources } from '../platform/resources.js';
import { StaffLog } from '../staff-log/staff-log.js';
import { Texts } from '../texts/texts.js';

/**
 * Foreign keys take the player's sessions, sightings, texts, complaints, sanctions and ways to sign in with the row.
 * Resolves with the ids of the texts that went otherwise.
 */
async function erase(transaction: Transaction, player: Player): Promise<string[]> {
  const playerId = player.id;
  await requireAnotherAdmin(transaction, player);
  await keepBans(transaction, player);
  const commentIds = await keepReportsOnPartners(transaction, playerId);
  await transaction.player.delete({ where: { id: playerId } });
  await publishErasure(transaction, playerId);
  await transaction.report.deleteMany({ where: { playerId, status: { not: 'open' } } });
  await retract(transaction, { kind: 'invitation', key: playerId });
  await transaction.chatLine.deleteMany({ where: { playerId } });
  await transaction.codeHolder.deleteMany({ where: { playerId } });
  await transaction.tableIncident.deleteMany({ where: { playerId } });
  await transaction.mute.deleteMany({ where: { OR: [{ playerId }, { mutedId: playerId }] } });
  return [...commentIds, ...(await eraseFlagNotes(transaction, playerId))];
}

interface Erased {
  readonly playerId: string;
  readonly textIds: string[];
}

/** Nobody would answer for a bot account whose owner has gone. */
async function eraseWithBots(transaction: Transaction, owner: Player): Promise<Erased[]> {
  const bots = await transaction.player.findMany({ where: { ownerId: owner.id } });
  const erased: Erased[] = [];
  for (const player of [...bots, owner])
    erased.push({ playerId: player.id, textIds: await erase(transaction, player) });
  return erased;
}

export class ErasePlayer extends Command<void> {
  constructor(
    readonly playerId: string,
    /** An admin who does it for a player who cannot sign in. */
    readonly staffId?: string,
    /** For retention: asked once the player is locked, since they may just have come back. */
    readonly isStillDue?: (transaction: Transaction) => Promise<boolean>,
  ) {
    super();
  }
}

@CommandHandler(ErasePlayer)
export class ErasePlayerHandler implements ICommandHandler<ErasePlayer> {
  constructor(
    private readonly resources: Resources,
    private readonly conflicts: ConflictOfInterest,
    private readonly staffLog: StaffLog,
    private readonly sessions: Sessions,
    private readonly texts: Texts,
    private readonly departures: Departures,
  ) {}

  async execute({ playerId, staffId, isStillDue }: ErasePlayer): Promise<void> {
    const { database } = this.resources;
    let gone: Erased[];
    if (staffId === undefined) {
      gone = await inTurn(database, async (transaction) => {
        const player = await lockPlayer(transaction, playerId);
        if (isStillDue && !(await isStillDue(transaction))) throw againstRules('not-idle', 'The player is back.');
        return eraseWithBots(transaction, player);
      });
    } else {
      const stake = await this.conflicts.overPlayer(staffId, playerId);
      gone = await asStaff(database, staffId, async (transaction, staff) => {
        if (staff.role !== 'admin') throw notAllowed();
        const player = await lockSubject(transaction, staff, playerId);
        const details = admit(stake);
        const erased = await eraseWithBots(transaction, player);
        await this.staffLog.record({ staffId, action: 'erase-account', playerId, details }, transaction);
        return erased;
      });
    }
    for (const { playerId: id, textIds } of gone) {
      await this.sessions.forget(id);
      await this.texts.announce(id, ...textIds);
      await this.departures.seeOut(id);
    }
  }
}
