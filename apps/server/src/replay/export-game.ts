import { findGame } from '@bluffhouse/catalog';
import { againstRules, forbidden, type GameFile } from '@bluffhouse/contracts';
import { hasEnded, peopleOf, replay } from '@bluffhouse/engine';
import { NO_STREAM } from '@bluffhouse/event-store';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { StaffLog } from '../staff-log/staff-log.js';
import { GameLog } from '../tables/game-log.js';
import { gameNotFound } from '../tables/tables.js';
import { gameFileOf } from './game-file.js';

export class ExportGame extends Query<GameFile> {
  constructor(
    readonly role: 'staff' | 'player',
    readonly playerId: string,
    readonly gameId: string,
  ) {
    super();
  }
}

@QueryHandler(ExportGame)
export class ExportGameHandler implements IQueryHandler<ExportGame> {
  constructor(
    private readonly log: GameLog,
    private readonly staffLog: StaffLog,
  ) {}

  async execute({ role, playerId, gameId }: ExportGame): Promise<GameFile> {
    const events = await this.log.read(gameId, NO_STREAM);
    const table = replay(events, findGame);
    if (!table) throw gameNotFound();
    if (role === 'player' && !peopleOf(table).includes(playerId)) {
      throw forbidden('not-seated', 'Only its players can download a game.');
    }
    if (!hasEnded(table)) throw againstRules('not-ended', 'A game can be downloaded once it is over.');
    // An audit needs every choice that was made, so a file cannot leave out those that stay secret.
    if (role === 'player' && !table.game.replay.secretsEndWithGame) {
      throw forbidden(
        'secrets-kept',
        "This game's record holds other players' secrets, so only staff can download it.",
      );
    }
    if (role === 'staff') await this.staffLog.record({ staffId: playerId, action: 'download-game', gameId });
    return gameFileOf(gameId, events);
  }
}
