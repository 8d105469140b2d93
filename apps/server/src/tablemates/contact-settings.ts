import type { ContactChange, ContactSettings } from '@bluffhouse/contracts';
import type { Database } from '@bluffhouse/db';
import { Command, CommandHandler, Query, QueryHandler, type ICommandHandler, type IQueryHandler } from '@nestjs/cqrs';
import { playerNotFound } from '../http/auth/authority.js';
import { Resources } from '../platform/resources.js';

/** Someone who has hidden their page would not expect to be seen online, so they are not until they say so. */
export async function contactSettingsOf(
  database: Database,
  playerIds: readonly string[],
): Promise<Map<string, ContactSettings>> {
  const rows = await database.$queryRaw<(ContactSettings & { id: string })[]>`
    select id::text, coalesce(invitations, true) as invitations, coalesce(seen_online, not page_hidden) as "seenOnline"
    from core.players left join core.contact_choices on player_id = id where id = any (${playerIds}::uuid[])`;
  return new Map(rows.map(({ id, ...settings }) => [id, settings]));
}

export class GetContactSettings extends Query<ContactSettings> {
  constructor(readonly playerId: string) {
    super();
  }
}

@QueryHandler(GetContactSettings)
export class GetContactSettingsHandler implements IQueryHandler<GetContactSettings> {
  constructor(private readonly resources: Resources) {}

  async execute({ playerId }: GetContactSettings): Promise<ContactSettings> {
    const settings = (await contactSettingsOf(this.resources.database, [playerId])).get(playerId);
    if (!settings) throw playerNotFound();
    return settings;
  }
}

export class ChangeContactSettings extends Command<void> {
  constructor(
    readonly playerId: string,
    readonly change: ContactChange,
  ) {
    super();
  }
}

@CommandHandler(ChangeContactSettings)
export class ChangeContactSettingsHandler implements ICommandHandler<ChangeContactSettings> {
  constructor(private readonly resources: Resources) {}

  async execute({ playerId, change }: ChangeContactSettings): Promise<void> {
    const { invitations = null, seenOnline = null } = change;
    await this.resources.database.$executeRaw`
      insert into core.contact_choices as old (player_id, invitations, seen_online)
      select id, ${invitations}::boolean, ${seenOnline}::boolean from core.players where id = ${playerId}::uuid for key share
      on conflict (player_id) do update set
        invitations = coalesce(excluded.invitations, old.invitations),
        seen_online = coalesce(excluded.seen_online, old.seen_online)`;
  }
}
