import type { PersonalData } from '@bluffhouse/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { playerNotFound } from '../http/auth/authority.js';
import { viewOwnSanction } from '../moderation/views.js';
import { Resources } from '../platform/resources.js';
import { Texts } from '../texts/texts.js';
import { SECTIONS } from './sections.js';

export class ExportData extends Query<PersonalData> {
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

  async execute({ playerId }: ExportData): Promise<PersonalData> {
    const { database } = this.resources;
    const include = { sanctions: { orderBy: { createdAt: 'asc' } } } as const;
    const player = await database.player.findUnique({ where: { id: playerId }, include });
    if (!player) throw playerNotFound();
    const { name, username, role, createdAt, sanctions } = player;
    const sections: Record<string, object[]> = {};
    // One at a time, so that a download never holds more than one connection.
    for (const [section, read] of Object.entries(SECTIONS)) sections[section] = await read(database, playerId);
    return {
      format: 1,
      exportedAt: new Date().toISOString(),
      profile: { playerId, name, username, role, createdAt },
      ...sections,
      sanctions: await this.texts.joinForStaff((lookups) => sanctions.map((each) => viewOwnSanction(each, lookups))),
    };
  }
}
