import { timingSafeEqual } from 'node:crypto';
import { Refusal } from '@bluffhouse/contracts';
import { Controller, Get, Req, Res } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { prometheusContentType } from 'prom-client';
import { z } from 'zod';
import { bearerTokenOf } from '../http/auth/credentials.js';
import { hashToken } from '../http/auth/tokens.js';
import { Route } from '../http/route.js';
import { Resources } from '../platform/resources.js';
import { Scrape } from './scrape.js';

const isSameToken = (one: string, other: string): boolean =>
  timingSafeEqual(Buffer.from(hashToken(one)), Buffer.from(hashToken(other)));

@ApiExcludeController()
@Controller()
export class MetricsController {
  constructor(
    private readonly resources: Resources,
    private readonly scrape: Scrape,
  ) {}

  /** Its token is a setting and no session, so that it works while storage is away. */
  @Get('metrics')
  @Route({ access: 'anyone', probe: true, summary: 'Figures for Prometheus', answer: z.string() })
  async metrics(@Req() { headers }: FastifyRequest, @Res({ passthrough: true }) reply: FastifyReply): Promise<string> {
    const { metricsToken } = this.resources.settings;
    if (!metricsToken || !isSameToken(bearerTokenOf(headers) ?? '', metricsToken)) {
      throw new Refusal(401, 'wrong-metrics-token', 'Send the METRICS_TOKEN as a bearer token.');
    }
    const text = await this.scrape.read();
    reply.type(prometheusContentType).header('cache-control', 'no-store');
    return text;
  }
}
