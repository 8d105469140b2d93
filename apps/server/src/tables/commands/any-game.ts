import type { TableCommand } from '@bluffhouse/contracts';
import { CommandHandler } from '@nestjs/cqrs';
import { RunTableCommand, type CommandClasses, type OfType } from './run-table-command.js';
import { TableCommandHandler } from './table-command-handler.js';

// What players may send to a table of any game.

export class JoinGame extends RunTableCommand<OfType<TableCommand, 'JoinGame'>> {}
@CommandHandler(JoinGame)
class JoinGameHandler extends TableCommandHandler {}

export class RequestSeat extends RunTableCommand<OfType<TableCommand, 'RequestSeat'>> {}
@CommandHandler(RequestSeat)
class RequestSeatHandler extends TableCommandHandler {}

export class WithdrawSeatRequest extends RunTableCommand<OfType<TableCommand, 'WithdrawSeatRequest'>> {}
@CommandHandler(WithdrawSeatRequest)
class WithdrawSeatRequestHandler extends TableCommandHandler {}

export class StartGame extends RunTableCommand<OfType<TableCommand, 'StartGame'>> {}
@CommandHandler(StartGame)
class StartGameHandler extends TableCommandHandler {}

export class LeaveGame extends RunTableCommand<OfType<TableCommand, 'LeaveGame'>> {}
@CommandHandler(LeaveGame)
class LeaveGameHandler extends TableCommandHandler {}

export class ReturnToSeat extends RunTableCommand<OfType<TableCommand, 'ReturnToSeat'>> {}
@CommandHandler(ReturnToSeat)
class ReturnToSeatHandler extends TableCommandHandler {}

export class ChangeOptions extends RunTableCommand<OfType<TableCommand, 'ChangeOptions'>> {}
@CommandHandler(ChangeOptions)
class ChangeOptionsHandler extends TableCommandHandler {}

export class AddBot extends RunTableCommand<OfType<TableCommand, 'AddBot'>> {}
@CommandHandler(AddBot)
class AddBotHandler extends TableCommandHandler {}

export class RemovePlayer extends RunTableCommand<OfType<TableCommand, 'RemovePlayer'>> {}
@CommandHandler(RemovePlayer)
class RemovePlayerHandler extends TableCommandHandler {}

export class HandOverSeat extends RunTableCommand<OfType<TableCommand, 'HandOverSeat'>> {}
@CommandHandler(HandOverSeat)
class HandOverSeatHandler extends TableCommandHandler {}

export class ClaimHost extends RunTableCommand<OfType<TableCommand, 'ClaimHost'>> {}
@CommandHandler(ClaimHost)
class ClaimHostHandler extends TableCommandHandler {}

export class PauseClock extends RunTableCommand<OfType<TableCommand, 'PauseClock'>> {}
@CommandHandler(PauseClock)
class PauseClockHandler extends TableCommandHandler {}

export class ResumeClock extends RunTableCommand<OfType<TableCommand, 'ResumeClock'>> {}
@CommandHandler(ResumeClock)
class ResumeClockHandler extends TableCommandHandler {}

export class AddTime extends RunTableCommand<OfType<TableCommand, 'AddTime'>> {}
@CommandHandler(AddTime)
class AddTimeHandler extends TableCommandHandler {}

export class ExpireDecision extends RunTableCommand<OfType<TableCommand, 'ExpireDecision'>> {}
@CommandHandler(ExpireDecision)
class ExpireDecisionHandler extends TableCommandHandler {}

export const ANY_GAME = {
  classes: {
    JoinGame,
    RequestSeat,
    WithdrawSeatRequest,
    StartGame,
    LeaveGame,
    ReturnToSeat,
    ChangeOptions,
    AddBot,
    RemovePlayer,
    HandOverSeat,
    ClaimHost,
    PauseClock,
    ResumeClock,
    AddTime,
    ExpireDecision,
  } satisfies CommandClasses<TableCommand>,
  handlers: [
    JoinGameHandler,
    RequestSeatHandler,
    WithdrawSeatRequestHandler,
    StartGameHandler,
    LeaveGameHandler,
    ReturnToSeatHandler,
    ChangeOptionsHandler,
    AddBotHandler,
    RemovePlayerHandler,
    HandOverSeatHandler,
    ClaimHostHandler,
    PauseClockHandler,
    ResumeClockHandler,
    AddTimeHandler,
    ExpireDecisionHandler,
  ],
};
