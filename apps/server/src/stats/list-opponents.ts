import { ALL_GAMES } from '@bluffhouse/catalog';
import type { Opponents } from '@bluffhouse/contracts';
import { seatNames } from '@bluffhouse/engine';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Resources } from '../platform/resources.js';
import { Texts } from '../texts/texts.js';
import { MAX_RIVALS } from './get-player-stats.js';
import { statsReading, requirePage } from './pages.js';

const MAX_OPPONENTS = 200;
const ALPHABETICAL = new Intl.Collator('en', { numeric: true });

export class ListOpponents extends Query<Opponents> {
  constructor(
    readonly playerId: string,
    readonly viewerId: string,
  ) {
    super();
  }
}

@QueryHandler(ListOpponents)
export class ListOpponentsHandler implements IQueryHandler<ListOpponents> {
  constructor(
    private readonly resources: Resources,
    private readonly texts: Texts,
  ) {}

  /** Others are told only of those whom the page shows anyway: its rivals, a public game's players, and themselves. */
  async execute({ playerId, viewerId }: ListOpponents): Promise<Opponents> {
    const { database } = this.resources;
    await requirePage(database, playerId, viewerId);
    const rows = await database.$queryRaw<{ playerId: string; played: number }[]>`
      select opponent_id as "playerId", sum(played)::int as played
      from unnest(${ALL_GAMES.map(({ id }) => id)}::text[]) kind, lateral (
        select game, opponent_id, played, row_number() over (order by played desc, opponent_id) as place
        from read.stat_rivals
        where player_id = ${playerId}::uuid and game = kind and played > 0
          and (select not page_hidden from core.players where id = opponent_id)
        order by played desc, opponent_id limit ${MAX_OPPONENTS}
      ) met
      group by opponent_id
      having ${viewerId}::uuid in (${playerId}::uuid, opponent_id) or min(place) <= ${MAX_RIVALS.played} or (
        select true from read.stat_history
        where player_id = ${playerId}::uuid and with_id = opponent_id and is_public limit 1)
      order by 2 desc, 1 limit ${MAX_OPPONENTS}`;
    return this.texts.join(statsReading(viewerId), ({ nameOf }) => {
      const names = seatNames(
        rows.map((row) => ({ playerId: row.playerId, bot: null })),
        nameOf,
      );
      const opponents = rows.map((row, index) => ({ ...row, name: names[index] ?? '' }));
      return { opponents: opponents.sort((a, b) => ALPHABETICAL.compare(a.name, b.name)) };
    });
  }
}
