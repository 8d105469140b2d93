import { API_PREFIX, retentionSchema, setRetentionRequestSchema, sweepResultSchema } from '@bluffhouse/contracts';
import type { Retention, SetRetentionRequest, SweepResult } from '@bluffhouse/contracts';
import { Body, Controller, Get, Patch, Post } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { ApiTags } from '@nestjs/swagger';
import { From, type Caller } from '../http/auth/caller.js';
import { Route } from '../http/route.js';
import { GetRetention, SetRetention } from './periods.js';
import { Sweeper } from './sweeper.js';

/** Well within what a client waits for an answer. */
const SWEEP_FOR_MS = 10_000;

@ApiTags('Site')
@Controller(`${API_PREFIX}/admin/retention`)
export class RetentionController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly sweeper: Sweeper,
  ) {}

  @Get()
  @Route({ access: 'admin', summary: 'How long things are kept, and what went last', answer: retentionSchema })
  read(): Promise<Retention> {
    return this.queries.execute(new GetRetention());
  }

  @Patch()
  @Route({ access: 'admin', summary: 'Set periods of retention; null ends one', answer: retentionSchema })
  set(
    @From() { playerId }: Caller,
    @Body({ schema: setRetentionRequestSchema }) periods: SetRetentionRequest,
  ): Promise<Retention> {
    return this.commands.execute(new SetRetention(playerId, periods));
  }

  @Post('sweeps')
  @Route({
    access: 'admin',
    summary: 'Delete what is due now, without waiting for the hour',
    answer: sweepResultSchema,
  })
  sweep(): Promise<SweepResult> {
    return this.sweeper.sweep(AbortSignal.timeout(SWEEP_FOR_MS));
  }
}
