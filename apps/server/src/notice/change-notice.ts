import { randomUUID } from 'node:crypto';
import { malformed, type SetNoticeRequest, type SiteNotice } from '@bluffhouse/contracts';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Resources } from '../platform/resources.js';
import { StaffLog } from '../staff-log/staff-log.js';
import { Texts } from '../texts/texts.js';
import { NoticeBoard } from './notice-board.js';

export class SetNotice extends Command<SiteNotice> {
  constructor(
    readonly staffId: string,
    readonly request: SetNoticeRequest,
  ) {
    super();
  }
}

@CommandHandler(SetNotice)
export class SetNoticeHandler implements ICommandHandler<SetNotice> {
  constructor(
    private readonly resources: Resources,
    private readonly board: NoticeBoard,
    private readonly texts: Texts,
    private readonly staffLog: StaffLog,
  ) {}

  async execute({ staffId, request }: SetNotice): Promise<SiteNotice> {
    const end = request.endsAt ? new Date(request.endsAt) : null;
    if (end && end.getTime() <= Date.now()) {
      throw malformed('invalid-request', 'endsAt: Must be in the future.').atField('endsAt', 'Must be in the future.');
    }
    const notice = { id: randomUUID(), text: request.text, endsAt: end?.toISOString() ?? null };
    await this.resources.database.$transaction(async (transaction) => {
      await transaction.siteNotice.upsert({ where: { single: true }, create: notice, update: notice });
      // The staff log outlives the notice and holds no typed text, so it names a copy.
      const copy = { id: notice.id, kind: 'site-notice', body: notice.text };
      await this.texts.keep([copy], { gameId: null, authorId: staffId }, transaction);
      const details = { endsAt: notice.endsAt };
      await this.staffLog.record({ staffId, action: 'set-notice', noteId: copy.id, details }, transaction);
    });
    await this.board.announce();
    return notice;
  }
}

export class ClearNotice extends Command<void> {
  constructor(readonly staffId: string) {
    super();
  }
}

@CommandHandler(ClearNotice)
export class ClearNoticeHandler implements ICommandHandler<ClearNotice> {
  constructor(
    private readonly resources: Resources,
    private readonly board: NoticeBoard,
    private readonly staffLog: StaffLog,
  ) {}

  async execute({ staffId }: ClearNotice): Promise<void> {
    await this.resources.database.$transaction(async (transaction) => {
      const { count } = await transaction.siteNotice.deleteMany();
      if (count > 0) await this.staffLog.record({ staffId, action: 'clear-notice' }, transaction);
    });
    await this.board.announce();
  }
}
