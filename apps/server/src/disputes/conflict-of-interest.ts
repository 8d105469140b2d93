import { forbidden, type StaffCase } from '@bluffhouse/contracts';
import { peopleOf, type Table } from '@bluffhouse/engine';
import { Injectable } from '@nestjs/common';
import { inForce } from '../http/auth/in-force.js';
import { Resources } from '../platform/resources.js';

const REFUSALS = {
  'own-game': 'You played in this game, so another member of staff must deal with it.',
  'own-ruling': 'This appeal is against your ruling, so another member of staff must hear it.',
};

interface Matter {
  readonly table: Table;
  /** The first is the one that an appeal is against. */
  readonly rulings?: readonly { readonly staffId: string }[];
}

/** Keeps staff from their own games and from appeals against their own rulings, while anyone else could act. */
@Injectable()
export class ConflictOfInterest {
  constructor(private readonly resources: Resources) {}

  async of(staffId: string, { table, rulings = [] }: Matter): Promise<StaffCase['stake']> {
    const players = peopleOf(table);
    const interested = [...players, ...rulings.slice(0, 1).map((ruling) => ruling.staffId)];
    if (!interested.includes(staffId)) return null;
    const other = await this.resources.database.player.findFirst({
      where: { role: { in: ['moderator', 'admin'] }, id: { notIn: interested }, sanctions: { none: inForce('ban') } },
      select: { id: true },
    });
    return { reason: players.includes(staffId) ? 'own-game' : 'own-ruling', barred: other !== null };
  }

  /** Refuses someone who is barred. `conflicted` is true of someone who has a stake, and acts for want of others. */
  async admit(staffId: string, matter: Matter): Promise<{ conflicted: boolean }> {
    const stake = await this.of(staffId, matter);
    if (stake?.barred) throw forbidden(stake.reason, REFUSALS[stake.reason]);
    return { conflicted: stake !== null };
  }
}
