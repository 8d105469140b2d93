import { forbidden, type Stake } from '@bluffhouse/contracts';
import { hasEnded, peopleOf, type Table } from '@bluffhouse/engine';
import { Injectable } from '@nestjs/common';
import { inForce } from '../http/auth/in-force.js';
import { Resources } from '../platform/resources.js';
import { asListed } from '../tables/live-games.projection.js';
import { Tables } from '../tables/tables.js';

const REFUSALS = {
  'own-game':
    'This concerns a game or a tournament in which you had a seat, so another member of staff must deal with it.',
  'own-ruling': 'This appeal is against your ruling, so another member of staff must hear it.',
};
const STAFF = ['moderator', 'admin'];

interface Matter {
  readonly table: Table;
  /** The first is the one that an appeal is against. */
  readonly rulings?: readonly { readonly staffId: string }[];
}

/** Refuses someone who is barred. Gives the staff log's mark for someone who has a stake, and acts for want of others. */
export function admit(stake: Stake | null): { conflicted?: true } {
  if (stake?.barred) throw forbidden(stake.reason, REFUSALS[stake.reason]);
  return stake ? { conflicted: true } : {};
}

/** Keeps staff from their own games, their opponents and appeals against their rulings, while anyone else could act. */
@Injectable()
export class ConflictOfInterest {
  constructor(
    private readonly resources: Resources,
    private readonly tables: Tables,
  ) {}

  async inGame(staffId: string, { table, rulings = [] }: Matter): Promise<Stake | null> {
    const players = [...peopleOf(table), ...(await this.fieldOf(table))];
    const interested = [...players, ...rulings.slice(0, 1).map((ruling) => ruling.staffId)];
    if (!interested.includes(staffId)) return null;
    const barred = await this.hasOtherStaff(STAFF, interested);
    return { reason: players.includes(staffId) ? 'own-game' : 'own-ruling', barred };
  }

  /** In acting on something that these players are competing in. */
  async among(staffId: string, playerIds: string[]): Promise<Stake | null> {
    if (!playerIds.includes(staffId)) return null;
    return { reason: 'own-game', barred: await this.hasOtherStaff(STAFF, playerIds) };
  }

  /** In acting on a player: a game or a tournament in play that has both, or a seat in one of the games that the act is about. */
  async overPlayer(
    staffId: string,
    playerId: string,
    ...aboutGames: (string | null | undefined)[]
  ): Promise<Stake | null> {
    const about = await Promise.all(aboutGames.flatMap((gameId) => (gameId ? [this.tables.find(gameId)] : [])));
    const shared = [...about, ...(await this.inPlayTogether(staffId, playerId))]
      .map((table) => (table ? peopleOf(table) : []))
      .concat(await this.fieldsOfBoth(staffId, playerId))
      .filter((players) => players.includes(staffId));
    if (shared.length === 0) return null;
    const isStaff = await this.resources.database.player.count({ where: { id: playerId, role: { in: STAFF } } });
    const barred = await this.hasOtherStaff(isStaff ? ['admin'] : STAFF, [playerId, ...shared.flat()]);
    return { reason: 'own-game', barred };
  }

  /** The gravest stake that they have in acting on any of these players. */
  async overPlayers(
    staffId: string,
    playerIds: readonly string[],
    ...aboutGames: (string | null | undefined)[]
  ): Promise<Stake | null> {
    const stakes = await Promise.all(playerIds.map((playerId) => this.overPlayer(staffId, playerId, ...aboutGames)));
    return stakes.find((stake) => stake?.barred) ?? stakes.find(Boolean) ?? null;
  }

  /** A ruling at any table of a tournament moves everyone's place in it. */
  private async fieldOf({ arrangement }: Table): Promise<string[]> {
    if (!arrangement?.tournamentId) return [];
    const where = { tournamentId: arrangement.tournamentId };
    return (await this.resources.database.tournamentPlayer.findMany({ where })).map(({ playerId }) => playerId);
  }

  /** The players of each tournament in play that both have entered. */
  private async fieldsOfBoth(one: string, other: string): Promise<string[][]> {
    if (one === other) return [];
    const fields = await this.resources.database.$queryRaw<{ playerIds: string[] }[]>`
      select array_agg(player_id::text) as "playerIds" from read.tournament_players
      where tournament_id in (
        select id from read.tournament_players join read.tournaments on id = tournament_id
        where player_id = ${one}::uuid and status in ('playing', 'break'))
      group by tournament_id having bool_or(player_id = ${other}::uuid)`;
    return fields.map(({ playerIds }) => playerIds);
  }

  /** The read model may lag, so it and this node's memory only name the candidates, and each stream decides. */
  private async inPlayTogether(...ids: string[]): Promise<Table[]> {
    if (new Set(ids).size < ids.length) return [];
    const seatsAll = ({ seats }: { seats: readonly { playerId: string }[] }): boolean =>
      ids.every((id) => seats.some(({ playerId }) => playerId === id));
    const listed = await this.resources.database.liveGame.findMany({ where: { playerIds: { hasSome: ids } } });
    const open = this.tables.inMemory().filter((table) => !hasEnded(table));
    const candidates = new Set([...listed.map(asListed), ...open].filter(seatsAll).map(({ id }) => id));
    const found = await Promise.all([...candidates].map((gameId) => this.tables.find(gameId)));
    return found.flatMap((table) => (table?.status === 'playing' && seatsAll(table) ? [table] : []));
  }

  private async hasOtherStaff(roles: string[], interested: string[]): Promise<boolean> {
    const where = { role: { in: roles }, id: { notIn: interested }, sanctions: { none: inForce('ban') } };
    return (await this.resources.database.player.count({ where })) > 0;
  }
}
