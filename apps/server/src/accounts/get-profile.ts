import { roleSchema, type Profile } from '@bluffhouse/contracts';
import type { Player } from '@bluffhouse/db';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Resources } from '../platform/resources.js';

export const profileOf = ({ id, name, username, role, ownerId }: Player): Profile => ({
  playerId: id,
  name,
  username,
  role: roleSchema.parse(role),
  ...(ownerId && { ownerId }),
});

export class GetProfile extends Query<Profile> {
  constructor(readonly playerId: string) {
    super();
  }
}

@QueryHandler(GetProfile)
export class GetProfileHandler implements IQueryHandler<GetProfile> {
  constructor(private readonly resources: Resources) {}

  async execute({ playerId }: GetProfile): Promise<Profile> {
    return profileOf(await this.resources.database.player.findUniqueOrThrow({ where: { id: playerId } }));
  }
}
