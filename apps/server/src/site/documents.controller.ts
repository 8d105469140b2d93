import {
  acceptancesSchema,
  acceptRequestSchema,
  API_PREFIX,
  documentKindSchema,
  documentQuerySchema,
  publishDocumentRequestSchema,
  siteDocumentSchema,
  type Acceptances,
  type AcceptRequest,
  type DocumentKind,
  type DocumentQuery,
  type PublishDocumentRequest,
  type SiteDocument,
} from '@bluffhouse/contracts';
import { Body, Controller, Delete, Get, Param, Post, Put, Query } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { ApiTags } from '@nestjs/swagger';
import { From, type Caller } from '../http/auth/caller.js';
import { Route } from '../http/route.js';
import { Accept, GetAcceptances } from './acceptances.js';
import { GetDocument, ReviseDocument } from './documents.js';

const Kind = (): ParameterDecorator => Param('kind', { schema: documentKindSchema });

@ApiTags('Site')
@Controller(API_PREFIX)
export class DocumentsController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Get('site/documents/:kind')
  @Route({
    access: 'anyone',
    limit: 'document',
    queue: 'download',
    summary: 'The terms, privacy policy or house rules',
    answer: siteDocumentSchema,
  })
  read(
    @Kind() kind: DocumentKind,
    @Query({ schema: documentQuerySchema }) { version }: DocumentQuery,
  ): Promise<SiteDocument> {
    return this.queries.execute(new GetDocument(kind, version));
  }

  @Put('admin/site/documents/:kind')
  @Route({ access: 'admin', summary: "Publish a document's next version", answer: siteDocumentSchema, upload: 'json' })
  publish(
    @From() { playerId }: Caller,
    @Kind() kind: DocumentKind,
    @Body({ schema: publishDocumentRequestSchema }) request: PublishDocumentRequest,
  ): Promise<SiteDocument | null> {
    return this.commands.execute(new ReviseDocument(playerId, kind, request));
  }

  @Delete('admin/site/documents/:kind')
  @Route({ access: 'admin', summary: 'Withdraw a document; its versions can still be read' })
  async withdraw(@From() { playerId }: Caller, @Kind() kind: DocumentKind): Promise<void> {
    await this.commands.execute(new ReviseDocument(playerId, kind, null));
  }

  @Get('me/acceptances')
  @Route({ access: 'session', summary: 'What you have accepted, and have yet to', answer: acceptancesSchema })
  acceptances(@From() { playerId }: Caller): Promise<Acceptances> {
    return this.queries.execute(new GetAcceptances(playerId));
  }

  @Post('me/acceptances')
  @Route({ access: 'session', summary: 'Accept the versions in force', answer: acceptancesSchema })
  accept(
    @From() { playerId }: Caller,
    @Body({ schema: acceptRequestSchema }) { documents }: AcceptRequest,
  ): Promise<Acceptances> {
    return this.commands.execute(new Accept(playerId, documents));
  }
}
