import type { FlagDetail } from '@bluffhouse/contracts';
import type { Player, Transaction } from '@bluffhouse/db';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { findStaff, mayActOn } from '../http/auth/authority.js';
import { inForce } from '../http/auth/in-force.js';
import { ConflictOfInterest } from '../moderation/conflict-of-interest.js';
import { named } from '../moderation/views.js';
import { Resources } from '../platform/resources.js';
import { isBehind } from '../projections/status.js';
import { Texts } from '../texts/texts.js';
import { FAIR_PLAY_PROJECTION } from './fair-play.projection.js';
import { findFlag, type FoundFlag } from './find-flag.js';
import { stakeInFlag } from './flag-stake.js';
import { mayClear, viewAnyFlag } from './flags.js';
import { sharedEvidence } from './shared-hands/shared-evidence.js';
import { thrownEvidence } from './thrown-games/thrown-evidence.js';

const namedIn = (found: FoundFlag): string[] =>
  found.kind === 'shared-hands'
    ? found.flag.playerIds
    : [...new Set(found.games.flatMap(({ seats }) => seats.map(({ playerId }) => playerId)))];

async function barsOn(
  database: Transaction,
  staff: Player | null,
  playerIds: string[],
): Promise<Pick<FlagDetail, 'barredIds' | 'barrableIds'>> {
  const players = await database.player.findMany({
    where: { id: { in: playerIds } },
    select: { id: true, role: true, sanctions: { where: inForce('ban', 'rated-ban'), select: { id: true } } },
    orderBy: { id: 'asc' },
  });
  const free = players.filter(({ sanctions }) => sanctions.length === 0);
  return {
    barredIds: players.filter(({ sanctions }) => sanctions.length > 0).map(({ id }) => id),
    barrableIds: free.filter((player) => staff && mayActOn(staff, player)).map(({ id }) => id),
  };
}

export class GetFlag extends Query<FlagDetail> {
  constructor(
    readonly staffId: string,
    readonly flagId: string,
  ) {
    super();
  }
}

@QueryHandler(GetFlag)
export class GetFlagHandler implements IQueryHandler<GetFlag> {
  constructor(
    private readonly resources: Resources,
    private readonly conflicts: ConflictOfInterest,
    private readonly texts: Texts,
  ) {}

  async execute({ staffId, flagId }: GetFlag): Promise<FlagDetail> {
    const { database } = this.resources;
    const [found, staff, catchingUp] = await Promise.all([
      findFlag(database, flagId, staffId),
      findStaff(database, staffId),
      isBehind(this.resources, FAIR_PLAY_PROJECTION),
    ]);
    const { flag, status, clearings } = found;
    const stake = await stakeInFlag(database, this.conflicts, staffId, found);
    const canClear = status === 'open' && !stake?.barred && staff !== null && (await mayClear(database, staff, flag));
    const evidence = found.kind === 'shared-hands' ? sharedEvidence(found) : await thrownEvidence(database, found);
    const bars = await barsOn(database, stake?.barred ? null : staff, namedIn(found));
    return this.texts.joinForStaff((lookups) => ({
      ...viewAnyFlag(flag, status, lookups),
      ...evidence(lookups),
      clearings: clearings.map((clearing) => ({
        by: named(clearing.staffId, lookups),
        at: clearing.clearedAt.toISOString(),
        note: lookups.readText(clearing.noteId),
      })),
      ...bars,
      stake,
      canClear,
      catchingUp,
    }));
  }
}
