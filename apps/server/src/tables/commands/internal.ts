import type { InternalCommand } from '@bluffhouse/engine';
import { CommandHandler } from '@nestjs/cqrs';
import { RunTableCommand, type CommandClasses, type OfType } from './run-table-command.js';
import { TableCommandHandler } from './table-command-handler.js';

// What only the server sends: for its clocks and tournaments, or after it has checked a request for a rematch or from staff.

export class ExpireClock extends RunTableCommand<OfType<InternalCommand, 'ExpireClock'>> {}
@CommandHandler(ExpireClock)
class ExpireClockHandler extends TableCommandHandler {}

export class ExtendClock extends RunTableCommand<OfType<InternalCommand, 'ExtendClock'>> {}
@CommandHandler(ExtendClock)
class ExtendClockHandler extends TableCommandHandler {}

export class CloseIdleTable extends RunTableCommand<OfType<InternalCommand, 'CloseIdleTable'>> {}
@CommandHandler(CloseIdleTable)
class CloseIdleTableHandler extends TableCommandHandler {}

export class OfferRematch extends RunTableCommand<OfType<InternalCommand, 'OfferRematch'>> {}
@CommandHandler(OfferRematch)
class OfferRematchHandler extends TableCommandHandler {}

export class ReviseHeritage extends RunTableCommand<OfType<InternalCommand, 'ReviseHeritage'>> {}
@CommandHandler(ReviseHeritage)
class ReviseHeritageHandler extends TableCommandHandler {}

export class MakeRuling extends RunTableCommand<OfType<InternalCommand, 'MakeRuling'>> {}
@CommandHandler(MakeRuling)
class MakeRulingHandler extends TableCommandHandler {}

export class EndGame extends RunTableCommand<OfType<InternalCommand, 'EndGame'>> {}
@CommandHandler(EndGame)
class EndGameHandler extends TableCommandHandler {}

export class ExcusePlayer extends RunTableCommand<OfType<InternalCommand, 'ExcusePlayer'>> {}
@CommandHandler(ExcusePlayer)
class ExcusePlayerHandler extends TableCommandHandler {}

export class FinishGame extends RunTableCommand<OfType<InternalCommand, 'FinishGame'>> {}
@CommandHandler(FinishGame)
class FinishGameHandler extends TableCommandHandler {}

export class CancelGame extends RunTableCommand<OfType<InternalCommand, 'CancelGame'>> {}
@CommandHandler(CancelGame)
class CancelGameHandler extends TableCommandHandler {}

export const INTERNAL = {
  classes: {
    ExpireClock,
    ExtendClock,
    CloseIdleTable,
    OfferRematch,
    ReviseHeritage,
    MakeRuling,
    EndGame,
    ExcusePlayer,
    FinishGame,
    CancelGame,
  } satisfies CommandClasses<InternalCommand>,
  handlers: [
    ExpireClockHandler,
    ExtendClockHandler,
    CloseIdleTableHandler,
    OfferRematchHandler,
    ReviseHeritageHandler,
    MakeRulingHandler,
    EndGameHandler,
    ExcusePlayerHandler,
    FinishGameHandler,
    CancelGameHandler,
  ],
};
