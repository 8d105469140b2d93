import { againstRules, type MuteList } from '@bluffhouse/contracts';
import { seatNames } from '@bluffhouse/engine';
import { Command, CommandHandler, Query, QueryHandler, type ICommandHandler, type IQueryHandler } from '@nestjs/cqrs';
import { playerNotFound } from '../http/auth/authority.js';
import { Resources } from '../platform/resources.js';
import { hidingStrangers } from '../texts/hidden-names.js';
import { Texts } from '../texts/texts.js';

const MAX_MUTES = 500;

export class SetMute extends Command<void> {
  constructor(
    readonly playerId: string,
    readonly mutedId: string,
    readonly muted: boolean,
  ) {
    super();
  }
}

@CommandHandler(SetMute)
export class SetMuteHandler implements ICommandHandler<SetMute> {
  constructor(private readonly resources: Resources) {}

  async execute({ playerId, mutedId, muted }: SetMute): Promise<void> {
    const { mute, player } = this.resources.database;
    if (!muted) return void (await mute.deleteMany({ where: { playerId, mutedId } }));
    if (mutedId === playerId) throw againstRules('cannot-mute', 'You cannot mute yourself.');
    if (!(await player.count({ where: { id: mutedId } }))) throw playerNotFound();
    if ((await mute.count({ where: { playerId, mutedId: { not: mutedId } } })) >= MAX_MUTES) {
      throw againstRules('cannot-mute', `You can mute at most ${MAX_MUTES} players.`);
    }
    await mute.createMany({ data: [{ playerId, mutedId }], skipDuplicates: true });
  }
}

export class ListMutes extends Query<MuteList> {
  constructor(readonly playerId: string) {
    super();
  }
}

@QueryHandler(ListMutes)
export class ListMutesHandler implements IQueryHandler<ListMutes> {
  constructor(
    private readonly resources: Resources,
    private readonly texts: Texts,
  ) {}

  async execute({ playerId }: ListMutes): Promise<MuteList> {
    const mutes = await this.resources.database.mute.findMany({ where: { playerId }, orderBy: { mutedId: 'asc' } });
    const muted = mutes.map(({ mutedId }) => mutedId);
    const people = muted.map((id) => ({ playerId: id, bot: null }));
    const hiding = await hidingStrangers(this.resources.database, playerId, muted);
    const names = await this.texts.join({ wordFilter: true }, ({ nameOf }) => seatNames(people, hiding(nameOf)));
    const players = muted.map((id, index) => ({ playerId: id, name: names[index] ?? '' }));
    return { muted, players: players.sort((one, other) => one.name.localeCompare(other.name)) };
  }
}
