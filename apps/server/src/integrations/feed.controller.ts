import { API_PREFIX, feedPageSchema, feedQuerySchema, type FeedPage, type FeedQuery } from '@bluffhouse/contracts';
import { Controller, Get, Query } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiTags } from '@nestjs/swagger';
import { Route } from '../http/route.js';
import { ReadFeed } from './read-feed.js';

@ApiTags('Integrations')
@Controller(API_PREFIX)
export class FeedController {
  constructor(private readonly queries: QueryBus) {}

  @Get('feed')
  @Route({ access: 'admin', scope: 'feed', summary: 'What has happened on the site, in order', answer: feedPageSchema })
  read(@Query({ schema: feedQuerySchema }) query: FeedQuery): Promise<FeedPage> {
    return this.queries.execute(new ReadFeed(query));
  }
}
