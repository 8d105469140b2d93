import type { Profile } from '@bluffhouse/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Resources } from '../platform/resources.js';

export class GetProfile extends Query<Profile> {
  constructor(readonly playerId: string) {
    super();
  }
}

@QueryHandler(GetProfile)
export class GetProfileHandler implements IQueryHandler<GetProfile> {
  constructor(private readonly resources: Resources) {}

  async execute({ playerId }: GetProfile): Promise<Profile> {
    const { name } = await this.resources.database.player.findUniqueOrThrow({ where: { id: playerId } });
    return { playerId, name, username: null, role: 'player' };
  }
}
