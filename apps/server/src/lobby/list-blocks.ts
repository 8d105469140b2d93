import type { BlockList } from '@bluffhouse/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Resources } from '../platform/resources.js';
import { Texts } from '../texts/texts.js';

export class ListBlocks extends Query<BlockList> {
  constructor(readonly playerId: string) {
    super();
  }
}

@QueryHandler(ListBlocks)
export class ListBlocksHandler implements IQueryHandler<ListBlocks> {
  constructor(
    private readonly resources: Resources,
    private readonly texts: Texts,
  ) {}

  async execute({ playerId: readerId }: ListBlocks): Promise<BlockList> {
    // Blocking an id must not be a way to learn the name of a stranger who has hidden their page.
    const rows = await this.resources.database.$queryRaw<{ playerId: string; hidden: boolean }[]>`
      select blocked.id as "playerId", blocked.page_hidden and not exists (
        select from read.all_game_players own join read.all_game_players theirs using (game_id)
        where own.player_id = blocks.player_id and theirs.player_id = blocked.id
      ) as hidden
      from core.blocks join core.players blocked on blocked.id = blocks.blocked_id
      where blocks.player_id = ${readerId}::uuid order by blocks.created_at desc, blocked.id`;
    return this.texts.join({ wordFilter: false, readerId }, ({ nameOf }) => ({
      blocked: rows.map(({ playerId, hidden }) => ({ playerId, name: hidden ? 'Hidden player' : nameOf(playerId) })),
    }));
  }
}
