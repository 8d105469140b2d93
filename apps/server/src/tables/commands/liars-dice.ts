import type { MoveOf } from '@bluffhouse/catalog';
import { CommandHandler } from '@nestjs/cqrs';
import { RunTableCommand, type CommandClasses, type OfType } from './run-table-command.js';
import { TableCommandHandler } from './table-command-handler.js';

type Move = MoveOf<'liars-dice'>;

export class PlaceBid extends RunTableCommand<OfType<Move, 'PlaceBid'>> {}
@CommandHandler(PlaceBid)
class PlaceBidHandler extends TableCommandHandler {}

export class CallBluff extends RunTableCommand<OfType<Move, 'CallBluff'>> {}
@CommandHandler(CallBluff)
class CallBluffHandler extends TableCommandHandler {}

export class CallSpotOn extends RunTableCommand<OfType<Move, 'CallSpotOn'>> {}
@CommandHandler(CallSpotOn)
class CallSpotOnHandler extends TableCommandHandler {}

export const LIARS_DICE = {
  classes: { PlaceBid, CallBluff, CallSpotOn } satisfies CommandClasses<Move>,
  handlers: [PlaceBidHandler, CallBluffHandler, CallSpotOnHandler],
};
