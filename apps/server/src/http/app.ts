import { malformed, MAX_MESSAGE_BYTES } from '@bluffhouse/contracts';
import fastifyCookie from '@fastify/cookie';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { AppModule } from '../app.module.js';
import { asNestLogger } from '../platform/logger.js';
import { problemOf } from '../platform/problems.js';
import type { Resources } from '../platform/resources.js';
import { acceptBodies } from './bodies.js';
import { InputPipe } from './input.pipe.js';
import { serveApiDocs } from './openapi.js';
import { readNotFoundPage, servePages } from './pages.js';
import { ProblemFilter, sendProblem } from './problem.filter.js';

const REQUEST_TIMEOUT_MS = 60_000;

export async function createApp(resources: Resources): Promise<NestFastifyApplication> {
  const { logger, settings } = resources;
  const adapter = new FastifyAdapter({
    bodyLimit: MAX_MESSAGE_BYTES,
    requestTimeout: REQUEST_TIMEOUT_MS,
    // A command that is cut off is sent again with its id, so stopping need not wait for slow clients.
    forceCloseConnections: true,
    frameworkErrors: (_error: FastifyError, _request: FastifyRequest, reply: FastifyReply) =>
      sendProblem(reply, problemOf(malformed('invalid-request', 'The address is malformed or too long.'))),
  });
  const fastify = adapter.getInstance();
  acceptBodies(fastify);
  fastify.addHook('onRequest', (request, reply, done) => {
    // Views hold secrets, so no cache may keep one.
    if (request.url.startsWith('/api/')) reply.header('cache-control', 'no-store');
    done();
  });
  await fastify.register(fastifyCookie);
  if (settings.pagesDir) await servePages(fastify, settings.pagesDir);

  const app = await NestFactory.create<NestFastifyApplication>(AppModule.using(resources), adapter, {
    logger: asNestLogger(logger),
    bodyParser: false,
    abortOnError: false,
  });
  app.useGlobalPipes(new InputPipe());
  app.useGlobalFilters(new ProblemFilter(logger, settings.pagesDir && (await readNotFoundPage(settings.pagesDir))));
  serveApiDocs(app);
  return app;
}
