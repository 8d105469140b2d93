import type { IncomingMessage } from 'node:http';
import { malformed, MAX_MESSAGE_BYTES } from '@bluffhouse/contracts';
import fastifyCompress from '@fastify/compress';
import fastifyCookie from '@fastify/cookie';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { acceptBodies } from '../http/bodies.js';
import { InputPipe } from '../http/input.pipe.js';
import { serveApiDocs } from '../http/openapi.js';
import { Pages } from '../http/pages.js';
import { ProblemFilter, sendProblem } from '../http/problem.filter.js';
import { requestIdOf } from '../http/proxy.js';
import { recordRequests, REQUEST_ID_HEADER } from '../http/request-log.js';
import { useSecurityHeaders } from '../http/security-headers.js';
import { Disk } from '../platform/disk.js';
import { asNestLogger } from '../platform/logger.js';
import { problemOf } from '../platform/problems.js';
import type { Resources } from '../platform/resources.js';
import { Traffic } from '../platform/traffic.js';
import { AppModule } from './app.module.js';
import { guardRequests } from './gate.js';

const REQUEST_TIMEOUT_MS = 60_000;
/** Above the size of most views, so that play costs no compression. */
const COMPRESS_FROM_BYTES = 8 * 1024;

export async function createApp(resources: Resources): Promise<NestFastifyApplication> {
  const { logger, settings } = resources;
  const adapter = new FastifyAdapter({
    bodyLimit: MAX_MESSAGE_BYTES,
    trustProxy: settings.trustProxy,
    requestIdHeader: false,
    genReqId: (request: IncomingMessage) => requestIdOf(request, settings.trustProxy),
    requestTimeout: REQUEST_TIMEOUT_MS,
    // A command that is cut off is sent again with its id, so stopping need not wait for slow clients.
    forceCloseConnections: true,
    frameworkErrors: (_error: FastifyError, request: FastifyRequest, reply: FastifyReply) =>
      sendProblem(
        reply.header(REQUEST_ID_HEADER, request.id),
        problemOf(malformed('invalid-request', 'The address is malformed or too long.')),
      ),
  });
  const fastify = adapter.getInstance();
  acceptBodies(fastify);
  await fastify.register(fastifyCookie);
  await fastify.register(fastifyCompress, {
    encodings: ['br', 'gzip'],
    threshold: COMPRESS_FROM_BYTES,
    // A small request could otherwise unpack into a huge one.
    globalDecompression: false,
  });

  const app = await NestFactory.create<NestFastifyApplication>(AppModule.using(resources), adapter, {
    logger: asNestLogger(logger),
    bodyParser: false,
    abortOnError: false,
  });
  recordRequests(fastify, logger, app.get(Traffic));
  useSecurityHeaders(app);
  guardRequests(fastify, app);
  const pages = settings.pagesDir ? new Pages(settings.pagesDir) : undefined;
  await pages?.serve(fastify);
  app.useGlobalPipes(new InputPipe());
  app.useGlobalFilters(new ProblemFilter(logger, app.get(Disk), pages));
  serveApiDocs(app);
  return app;
}
