import { randomUUID } from 'node:crypto';
import { againstRules, notFound, type Refusal, type ReportRequest, type ReportSubject } from '@bluffhouse/contracts';
import type { Complaint, Player, Transaction } from '@bluffhouse/db';
import { peopleOf } from '@bluffhouse/engine';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { lockPlayer } from '../../http/auth/authority.js';
import { Resources } from '../../platform/resources.js';
import { Presence } from '../../presence/presence.js';
import { Admission } from '../../tables/admission.js';
import { Texts } from '../../texts/texts.js';
import { ShownTexts } from '../shown-texts.js';
import { CHEATING, idOfSuspects } from './cheating.js';
import { publishReport } from './report-news.js';

/** The same for a secret as for something that does not exist. */
const nothingToReport = (): Refusal => notFound('nothing-to-report', 'There is nothing like that to report here.');

const alreadyDismissed = (): Refusal =>
  againstRules(
    'already-dismissed',
    'A moderator dismissed your report of this. To have it looked at again, add a comment on what they missed.',
  );

const MAX_GAMES = 10;
const MAX_COMMENTS = 5;
const tooManyComments = (): Refusal =>
  againstRules(
    'already-reported',
    `Your report of this is still waiting for a moderator, with ${MAX_COMMENTS} comments.`,
  );

/** A comment is one line, so a complaint keeps several as the lines of one text. */
type Said = Complaint & { readonly comments: readonly string[] };

interface Found {
  readonly playerId: string;
  readonly partnerId?: string;
  readonly kind: string;
  /** Null for a name, of which a copy is yet to be kept. */
  readonly textId: string | null;
  readonly shownWhole: boolean;
}

export class FileReport extends Command<void> {
  constructor(
    readonly reporterId: string,
    readonly request: ReportRequest,
  ) {
    super();
  }
}

@CommandHandler(FileReport)
export class FileReportHandler implements ICommandHandler<FileReport> {
  constructor(
    private readonly resources: Resources,
    private readonly admission: Admission,
    private readonly presence: Presence,
    private readonly shown: ShownTexts,
    private readonly texts: Texts,
  ) {}

  async execute({ reporterId, request: { subject, category, comment } }: FileReport): Promise<void> {
    const found = await this.find(subject, reporterId);
    if (!found) throw nothingToReport();
    const { playerId, partnerId } = found;
    if (playerId === reporterId || partnerId === reporterId)
      throw againstRules('own-report', 'You cannot report yourself.');
    // A report of cheating gathers complaints from many games, so each keeps its own.
    const isCheating = subject.kind === CHEATING;
    const gameId = isCheating || subject.kind === 'tournament' ? null : (subject.gameId ?? null);
    const newGameIds = isCheating && subject.gameId ? [subject.gameId] : [];

    await this.resources.database.$transaction(async (transaction) => {
      const { report, complaint } = transaction;
      // The lock makes complaints that arrive together find the same report.
      const player = await lockPlayer(transaction, playerId);
      if (partnerId) await lockPlayer(transaction, partnerId);
      const textId = found.textId ?? (await this.copyName(transaction, player));
      const open = await report.findFirst({ where: { textId, status: 'open' } });
      const earlier = await this.saidBefore(transaction, reporterId, textId);
      const isNews =
        !earlier.some((said) => (comment ? said.comments.includes(comment) : said.category === category)) ||
        newGameIds.some((id) => !earlier.some((said) => said.gameIds.includes(id)));
      if (!open && !isNews) throw alreadyDismissed();

      const filed = open ?? (await report.create({ data: { ...found, id: randomUUID(), textId, gameId } }));
      if (!open) await publishReport(transaction, filed, 'open');
      const reportId = filed.id;
      const own = earlier.find((said) => said.reportId === reportId);
      const comments = [...new Set([...(own?.comments ?? []), ...(comment ? [comment] : [])])];
      if (comments.length > MAX_COMMENTS) throw tooManyComments();
      const body = comments.join('\n');
      const kept = body ? [{ id: randomUUID(), kind: 'report-comment', body }] : [];
      if (own?.commentId) await transaction.text.deleteMany({ where: { id: own.commentId } });
      await this.texts.keep(kept, { gameId: null, authorId: reporterId, aboutId: playerId }, transaction);
      const gameIds = [...new Set([...(own?.gameIds ?? []), ...newGameIds])].slice(-MAX_GAMES);
      const said = { category, commentId: kept[0]?.id, gameIds };
      const where = { reportId_reporterId: { reportId, reporterId } };
      await complaint.upsert({ where, create: { reportId, reporterId, ...said }, update: said });
    });
  }

  /** The reporter's complaints about a text, in the report that is open and in those that were dismissed. */
  private async saidBefore(transaction: Transaction, reporterId: string, textId: string): Promise<Said[]> {
    const where = { reporterId, report: { textId, status: { not: 'resolved' } } };
    const made = await transaction.complaint.findMany({ where });
    const texts = await transaction.text.findMany({
      where: { id: { in: made.flatMap(({ commentId }) => commentId ?? []) } },
    });
    return made.map((each) => ({
      ...each,
      comments: texts.find(({ id }) => id === each.commentId)?.body.split('\n') ?? [],
    }));
  }

  private async find(subject: ReportSubject, reporterId: string): Promise<Found | null> {
    if (subject.kind === 'tournament') return this.findTournamentName(subject.tournamentId);
    const table = subject.gameId === undefined ? null : await this.admission.tableFor(subject.gameId, reporterId);
    if (subject.kind === CHEATING) {
      const playerIds = subject.playerIds.toSorted();
      const [playerId, partnerId] = playerIds;
      if (!playerId || (table && !playerIds.every((id) => peopleOf(table).includes(id)))) return null;
      return { playerId, partnerId, kind: CHEATING, textId: idOfSuspects(playerId, partnerId), shownWhole: false };
    }
    if (subject.kind === 'name') {
      const { playerId } = subject;
      const isThere = !table || [...peopleOf(table), ...this.presence.connected(table.id)].includes(playerId);
      return isThere ? { playerId, kind: 'name', textId: null, shownWhole: true } : null;
    }
    if (subject.kind === 'chat') {
      const where = { id: subject.messageId, gameId: subject.gameId };
      const line = await this.resources.database.chatLine.findFirst({ where });
      return line?.textId ? { playerId: line.playerId, kind: 'chat', textId: line.textId, shownWhole: true } : null;
    }
    const text =
      table && (await this.shown.at(table, { playerId: reporterId })).find(({ id }) => id === subject.textId);
    return text ? { playerId: text.authorId, kind: text.kind, textId: text.id, shownWhole: text.whole } : null;
  }

  private async findTournamentName(id: string): Promise<Found | null> {
    const { listedTournament, text } = this.resources.database;
    const listed = await listedTournament.findUnique({ where: { id } });
    const name = listed && (await text.findUnique({ where: { id: listed.nameId } }));
    return name && { playerId: listed.directorId, kind: name.kind, textId: name.id, shownWhole: true };
  }

  /** So that staff see the name that was reported, whatever it has become. */
  private async copyName(transaction: Transaction, { id: authorId, name: body }: Player): Promise<string> {
    const earlier = await transaction.text.findFirst({
      where: { authorId, kind: 'name', body },
      orderBy: { id: 'asc' },
    });
    if (earlier) return earlier.id;
    const id = randomUUID();
    await this.texts.keep([{ id, kind: 'name', body }], { gameId: null, authorId }, transaction);
    return id;
  }
}
