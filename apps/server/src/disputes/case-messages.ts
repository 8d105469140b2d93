import { randomUUID } from 'node:crypto';
import { againstRules, APPEAL_DAYS, type CaseMessage, type Refusal } from '@bluffhouse/contracts';
import type { Transaction } from '@bluffhouse/db';
import { peopleOf, type Table } from '@bluffhouse/engine';
import { Injectable } from '@nestjs/common';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { publish } from '../feed/publish.js';
import { RULING_NOTE } from '../moderation/shown-texts.js';
import { idOfRequest } from '../platform/ids.js';
import { Resources } from '../platform/resources.js';
import { Texts } from '../texts/texts.js';
import { CaseNews } from './case-news.js';
import { appealUntil } from './case-views.js';
import { Cases, WAITING } from './cases.js';
import { tellOfMessage } from './tell-players.js';

const MAX_MESSAGES_EACH = 10;

export interface NewMessage {
  readonly playerId: string;
  readonly kind: CaseMessage['kind'];
  readonly text: string;
  readonly requestId?: string;
  readonly conflicted?: boolean;
}

/** A reply, or the appeal. */
export class AddToCase extends Command<void> {
  constructor(
    readonly caseId: string,
    readonly message: NewMessage,
  ) {
    super();
  }
}

function obstacle(kind: NewMessage['kind'], status: string, mayAppeal: boolean): Refusal | null {
  if (kind !== 'appeal') {
    if (kind === 'dispute' ? status === 'open' : WAITING.some((each) => each === status)) return null;
    if (kind === 'question') {
      return againstRules('already-ruled', 'That has been ruled on already. You can open a case on the whole game.');
    }
    const hint = status === 'ruled' ? ` A ruling can be appealed for ${APPEAL_DAYS} days.` : '';
    return againstRules(
      'already-ruled',
      `That ${kind === 'reply' ? 'case' : 'round'} has been ruled on already.${hint}`,
    );
  }
  if (status === 'open') return againstRules('not-ruled', 'There is no ruling to appeal yet.');
  if (status !== 'ruled') return againstRules('already-appealed', 'This case has had its one appeal.');
  return mayAppeal ? null : againstRules('too-late', `A ruling can be appealed for ${APPEAL_DAYS} days.`);
}

@Injectable()
export class CaseMessages {
  constructor(private readonly texts: Texts) {}

  /** Gives the new message, or null on a retry. The case's row is locked, so its status cannot change meanwhile. */
  async add(
    transaction: Transaction,
    table: Table,
    caseId: string,
    { playerId, kind, text, requestId = randomUUID(), conflicted = false }: NewMessage,
    mayAppeal = false,
  ): Promise<{ id: string; textId: string } | null> {
    const where = { id: caseId };
    const { status, gameId, game, round } = await transaction.case.update({
      where,
      data: { playerIds: peopleOf(table) },
    });
    const id = idOfRequest(playerId, `${caseId}:${kind}:${requestId}`);
    const earlier = await transaction.caseMessage.findMany({ where: { caseId } });
    if (earlier.some((message) => message.id === id)) return null;
    const refusal = obstacle(kind, status, mayAppeal);
    if (refusal) throw refusal;
    // Someone who has had their whole say can still answer each question.
    const answers = kind === 'question' ? 0 : earlier.filter((message) => message.kind === 'question').length;
    const written = earlier.filter((message) => message.playerId === playerId).length;
    if (kind !== 'appeal' && written >= MAX_MESSAGES_EACH + answers) {
      throw againstRules('too-many-messages', `Each person may write ${MAX_MESSAGES_EACH} times in a case.`);
    }
    const [textId, sentAt] = [randomUUID(), new Date()];
    const kept = { id: textId, kind: kind === 'question' ? RULING_NOTE : kind, body: text };
    await this.texts.keep([kept], { gameId: table.id, authorId: playerId }, transaction);
    await transaction.caseMessage.createMany({ data: [{ id, caseId, playerId, kind, conflicted, textId, sentAt }] });
    await transaction.case.update({
      where,
      data: { updatedAt: sentAt, status: kind === 'appeal' ? 'appealed' : status },
    });
    await tellOfMessage(transaction, { id, caseId, playerId, kind, textId });
    if (kind === 'appeal' || earlier.length === 0) {
      const type = kind === 'appeal' ? 'case.appealed' : 'case.opened';
      await publish(transaction, [{ type, key: id, at: sentAt, data: { caseId, gameId, game, round } }]);
    }
    return { id, textId };
  }
}

@CommandHandler(AddToCase)
export class AddToCaseHandler implements ICommandHandler<AddToCase> {
  constructor(
    private readonly resources: Resources,
    private readonly cases: Cases,
    private readonly messages: CaseMessages,
    private readonly news: CaseNews,
  ) {}

  async execute({ caseId, message }: AddToCase): Promise<void> {
    const file = await this.cases.loadFor(message.playerId, caseId);
    // A ruling that lands after the case was read is certainly still within its period.
    const mayAppeal = file.status === 'open' || appealUntil(file) !== null;
    const added = await this.resources.database.$transaction((transaction) =>
      this.messages.add(transaction, file.table, caseId, message, mayAppeal),
    );
    await this.news.announce(added);
  }
}
