import type { BlockList } from '@bluffhouse/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Resources } from '../platform/resources.js';
import { hidingStrangers } from '../texts/hidden-names.js';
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
    const { database } = this.resources;
    const rows = await database.block.findMany({
      where: { playerId: readerId },
      orderBy: [{ createdAt: 'desc' }, { blockedId: 'asc' }],
    });
    const blockedIds = rows.map(({ blockedId }) => blockedId);
    const hiding = await hidingStrangers(database, readerId, blockedIds);
    return this.texts.join({ wordFilter: false, readerId }, ({ nameOf }) => ({
      blocked: blockedIds.map((playerId) => ({ playerId, name: hiding(nameOf)(playerId) })),
    }));
  }
}
