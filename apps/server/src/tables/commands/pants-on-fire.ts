import type { MoveOf } from '@bluffhouse/catalog';
import { CommandHandler } from '@nestjs/cqrs';
import { RunTableCommand, type CommandClasses, type OfType } from './run-table-command.js';
import { TableCommandHandler } from './table-command-handler.js';

type Move = MoveOf<'pants-on-fire'>;

export class TellStories extends RunTableCommand<OfType<Move, 'TellStories'>> {}
@CommandHandler(TellStories)
class TellStoriesHandler extends TableCommandHandler {}

export class KeepWriting extends RunTableCommand<OfType<Move, 'KeepWriting'>> {}
@CommandHandler(KeepWriting)
class KeepWritingHandler extends TableCommandHandler {}

export class RedrawTopic extends RunTableCommand<OfType<Move, 'RedrawTopic'>> {}
@CommandHandler(RedrawTopic)
class RedrawTopicHandler extends TableCommandHandler {}

export class OpenVote extends RunTableCommand<OfType<Move, 'OpenVote'>> {}
@CommandHandler(OpenVote)
class OpenVoteHandler extends TableCommandHandler {}

export class CastVote extends RunTableCommand<OfType<Move, 'CastVote'>> {}
@CommandHandler(CastVote)
class CastVoteHandler extends TableCommandHandler {}

export class VoteMostFun extends RunTableCommand<OfType<Move, 'VoteMostFun'>> {}
@CommandHandler(VoteMostFun)
class VoteMostFunHandler extends TableCommandHandler {}

export const PANTS_ON_FIRE = {
  classes: { TellStories, KeepWriting, RedrawTopic, OpenVote, CastVote, VoteMostFun } satisfies CommandClasses<Move>,
  handlers: [
    TellStoriesHandler,
    KeepWritingHandler,
    RedrawTopicHandler,
    OpenVoteHandler,
    CastVoteHandler,
    VoteMostFunHandler,
  ],
};
