import {
  API_PREFIX,
  deliveryListSchema,
  deliveryQuerySchema,
  deliverySchema,
  idSchema,
  newWebhookSchema,
  webhookChangeSchema,
  webhookListSchema,
  webhookSecretSchema,
  type Delivery,
  type DeliveryList,
  type DeliveryQuery,
  type NewWebhook,
  type WebhookChange,
  type WebhookList,
  type WebhookSecret,
} from '@bluffhouse/contracts';
import { Body, Controller, Delete, Get, Param, Patch, Post, Query } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { ApiTags } from '@nestjs/swagger';
import { From, type Caller } from '../../http/auth/caller.js';
import { idParam } from '../../http/id-param.js';
import { Route } from '../../http/route.js';
import { AddWebhook, ChangeWebhook, RemoveWebhook, ReplaceWebhookSecret } from './change-webhooks.js';
import { RetryDeliveries, TestWebhook } from './send-now.js';
import { ListDeliveries, ListWebhooks, webhookNotFound } from './webhook-queries.js';

const WebhookId = (): ParameterDecorator => idParam(webhookNotFound);

@ApiTags('Integrations')
@Controller(`${API_PREFIX}/admin/webhooks`)
export class WebhooksController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Get()
  @Route({ access: 'admin', summary: 'Every webhook', answer: webhookListSchema })
  list(): Promise<WebhookList> {
    return this.queries.execute(new ListWebhooks());
  }

  @Post()
  @Route({
    access: 'admin',
    summary: "Have the feed's new items sent to an address",
    answer: webhookSecretSchema,
    creates: true,
  })
  add(@From() { playerId }: Caller, @Body({ schema: newWebhookSchema }) request: NewWebhook): Promise<WebhookSecret> {
    return this.commands.execute(new AddWebhook(playerId, request));
  }

  @Patch(':id')
  @Route({ access: 'admin', summary: 'Change, pause or resume a webhook' })
  change(
    @From() { playerId }: Caller,
    @WebhookId() id: string,
    @Body({ schema: webhookChangeSchema }) change: WebhookChange,
  ): Promise<void> {
    return this.commands.execute(new ChangeWebhook(playerId, id, change));
  }

  @Delete(':id')
  @Route({ access: 'admin', summary: 'Remove a webhook, with its deliveries' })
  remove(@From() { playerId }: Caller, @WebhookId() id: string): Promise<void> {
    return this.commands.execute(new RemoveWebhook(playerId, id));
  }

  @Post(':id/secret')
  @Route({ access: 'admin', summary: 'Sign with a new secret from now on', answer: webhookSecretSchema })
  replaceSecret(@From() { playerId }: Caller, @WebhookId() id: string): Promise<WebhookSecret> {
    return this.commands.execute(new ReplaceWebhookSecret(playerId, id));
  }

  @Post(':id/test')
  @Route({ access: 'admin', summary: 'Send a test, and wait for its outcome', answer: deliverySchema })
  test(@WebhookId() id: string): Promise<Delivery> {
    return this.commands.execute(new TestWebhook(id));
  }

  @Get(':id/deliveries')
  @Route({ access: 'admin', summary: "A webhook's deliveries", answer: deliveryListSchema })
  deliveries(
    @WebhookId() id: string,
    @Query({ schema: deliveryQuerySchema }) query: DeliveryQuery,
  ): Promise<DeliveryList> {
    return this.queries.execute(new ListDeliveries(id, query));
  }

  @Post(':id/retry')
  @Route({ access: 'admin', summary: 'Send again, now, every delivery that has not got through' })
  retryAll(@WebhookId() id: string): Promise<void> {
    return this.commands.execute(new RetryDeliveries(id));
  }

  @Post(':id/deliveries/:deliveryId/retry')
  @Route({ access: 'admin', summary: 'Send one delivery again, now' })
  retry(@WebhookId() id: string, @Param('deliveryId', { schema: idSchema }) deliveryId: string): Promise<void> {
    return this.commands.execute(new RetryDeliveries(id, deliveryId));
  }
}
