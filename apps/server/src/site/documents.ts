import { againstRules, notFound } from '@bluffhouse/contracts';
import type { DocumentKind, PublishDocumentRequest, SiteDocument } from '@bluffhouse/contracts';
import type { SiteDocument as Row, Transaction } from '@bluffhouse/db';
import { Command, CommandHandler, Query, QueryHandler, type ICommandHandler, type IQueryHandler } from '@nestjs/cqrs';
import { asStaff } from '../http/auth/authority.js';
import { Resources } from '../platform/resources.js';
import { StaffLog } from '../staff-log/staff-log.js';
import { CurrentSite } from './current-site.js';

const findDocument = (database: Transaction, kind: DocumentKind, version?: number): Promise<Row | null> =>
  database.siteDocument.findFirst({ where: { kind, version }, orderBy: { version: 'desc' } });

const viewOf = (kind: DocumentKind, row: Row | null): SiteDocument | null =>
  row?.markdown
    ? { kind, version: row.version, markdown: row.markdown, publishedAt: row.publishedAt.toISOString() }
    : null;

export class GetDocument extends Query<SiteDocument> {
  constructor(
    readonly kind: DocumentKind,
    readonly version?: number,
  ) {
    super();
  }
}

@QueryHandler(GetDocument)
export class GetDocumentHandler implements IQueryHandler<GetDocument> {
  constructor(private readonly resources: Resources) {}

  async execute({ kind, version }: GetDocument): Promise<SiteDocument> {
    const document = viewOf(kind, await findDocument(this.resources.database, kind, version));
    if (document) return document;
    throw notFound('document-not-found', `This site has published no such ${version ? 'version' : 'document'}.`);
  }
}

/** Publishes the next version, or with null withdraws the document. Resolves with what is then in force. */
export class ReviseDocument extends Command<SiteDocument | null> {
  constructor(
    readonly staffId: string,
    readonly kind: DocumentKind,
    readonly request: PublishDocumentRequest | null,
  ) {
    super();
  }
}

@CommandHandler(ReviseDocument)
export class ReviseDocumentHandler implements ICommandHandler<ReviseDocument> {
  constructor(
    private readonly resources: Resources,
    private readonly site: CurrentSite,
    private readonly staffLog: StaffLog,
  ) {}

  async execute({ staffId, kind, request }: ReviseDocument): Promise<SiteDocument | null> {
    const { markdown = null, minor, replaces } = request ?? {};
    const row = await asStaff(this.resources.database, staffId, async (transaction) => {
      const last = await findDocument(transaction, kind);
      // So a request that is sent twice asks nobody twice.
      if ((last?.markdown ?? null) === markdown) return last;
      const inForce = last?.markdown ? last : null;
      if (replaces !== undefined && replaces !== (inForce?.version ?? null)) {
        throw againstRules('document-changed', 'Another admin has changed this document since you began.');
      }
      const version = (last?.version ?? 0) + 1;
      const asksFrom = minor && inForce ? inForce.asksFrom : version;
      const action = markdown ? 'publish-document' : 'withdraw-document';
      const details = { document: kind, version, minor: asksFrom < version };
      await this.staffLog.record({ staffId, action, details }, transaction);
      return transaction.siteDocument.create({ data: { kind, version, markdown, asksFrom } });
    });
    await this.site.announce();
    return viewOf(kind, row);
  }
}
