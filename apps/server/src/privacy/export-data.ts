import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { playerNotFound } from '../http/auth/authority.js';
import { viewOwnSanction } from '../moderation/views.js';
import { listInPieces, type Piece } from '../platform/json-pieces.js';
import { Resources } from '../platform/resources.js';
import { Texts } from '../texts/texts.js';
import { SECTIONS } from './sections.js';

/** Gives `PersonalData` as JSON. */
export class ExportData extends Query<AsyncGenerator<Piece>> {
  constructor(readonly playerId: string) {
    super();
  }
}

@QueryHandler(ExportData)
export class ExportDataHandler implements IQueryHandler<ExportData> {
  constructor(
    private readonly resources: Resources,
    private readonly texts: Texts,
  ) {}

  async execute({ playerId }: ExportData): Promise<AsyncGenerator<Piece>> {
    const { database } = this.resources;
    const include = { sanctions: { orderBy: { createdAt: 'asc' } } } as const;
    const player = await database.player.findUnique({ where: { id: playerId }, include });
    if (!player) throw playerNotFound();
    const { name, username, role, createdAt, sanctions } = player;
    const { texts } = this;
    const start = {
      format: 1,
      exportedAt: new Date().toISOString(),
      profile: { playerId, name, username, role, createdAt },
    };
    async function* pieces(): AsyncGenerator<Piece> {
      yield JSON.stringify(start).slice(0, -1);
      // One at a time, so that a download never holds more than one connection.
      for (const [section, read] of Object.entries(SECTIONS)) {
        const rows = read(database, playerId);
        const list = Symbol.asyncIterator in rows ? rows : listInPieces('', [await rows], '');
        yield `,"${section}":`;
        yield* list;
      }
      const own = await texts.joinForStaff((lookups) => sanctions.map((each) => viewOwnSanction(each, lookups)));
      yield* listInPieces(',"sanctions":', [own], '}');
    }
    return pieces();
  }
}
