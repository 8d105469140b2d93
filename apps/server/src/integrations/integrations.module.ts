import { Module } from '@nestjs/common';
import { StaffLogModule } from '../staff-log/staff-log.module.js';
import { TextsModule } from '../texts/texts.module.js';
import { FeedController } from './feed.controller.js';
import { ReadFeedHandler } from './read-feed.js';
import {
  AddWebhookHandler,
  ChangeWebhookHandler,
  RemoveWebhookHandler,
  ReplaceWebhookSecretHandler,
} from './webhooks/change-webhooks.js';
import { Dispatcher } from './webhooks/dispatcher.js';
import { RetryDeliveriesHandler, TestWebhookHandler } from './webhooks/send-now.js';
import { Sender } from './webhooks/sender.js';
import { ListDeliveriesHandler, ListWebhooksHandler } from './webhooks/webhook-queries.js';
import { WebhooksController } from './webhooks/webhooks.controller.js';

@Module({
  imports: [StaffLogModule, TextsModule],
  controllers: [FeedController, WebhooksController],
  providers: [
    ReadFeedHandler,
    Sender,
    Dispatcher,
    AddWebhookHandler,
    ChangeWebhookHandler,
    ReplaceWebhookSecretHandler,
    RemoveWebhookHandler,
    TestWebhookHandler,
    RetryDeliveriesHandler,
    ListWebhooksHandler,
    ListDeliveriesHandler,
  ],
})
export class IntegrationsModule {}
