import { setTimeout as sleep } from 'node:timers/promises';
import { API_PREFIX } from '@bluffhouse/contracts';
import type { INestApplication } from '@nestjs/common';
import { ModulesContainer } from '@nestjs/core';
import { DocumentBuilder, SwaggerModule, type OpenAPIObject } from '@nestjs/swagger';
import type { FastifyInstance } from 'fastify';
import { asJson } from './long-answers.js';
import type { RouteRules } from './route.js';

const DESCRIPTION = `Play Liar's Dice and Pants on Fire! Become a guest with \`POST ${API_PREFIX}/guests\`, and send its
token as \`Authorization: Bearer <token>\`. Errors are RFC 9457 problem documents with a stable \`code\`.
The WebSocket at \`${API_PREFIX}/live\` pushes each change and takes the same commands; see docs/api.md.`;

/** Generated clients name their methods after operation ids, so these keep the name that they were released under. */
const RELEASED_AS: Readonly<Record<string, string>> = {
  ChatController: 'CompanyController',
  PresenceController: 'CompanyController',
};

const operationIdFactory = (controller: string, method: string): string =>
  `${RELEASED_AS[controller] ?? controller}_${method}`;

/** The answers that hold the whole description, which is long. */
const DESCRIBING = /\/(openapi\.json|swagger-ui-init\.js)$/;

/** Long enough for the moves that have waited to be answered. */
const BETWEEN_MODULES_MS = 20;

/** A module at a time, since all at once would hold up every table for a third of a second. */
async function describeRoutes(app: INestApplication, document: OpenAPIObject): Promise<void> {
  const outline = structuredClone(document);
  const { paths } = document;
  const schemas = {};
  for (const { metatype, controllers } of app.get(ModulesContainer).values()) {
    if (controllers.size === 0) continue;
    await sleep(BETWEEN_MODULES_MS);
    const part = SwaggerModule.createDocument(app, outline, { operationIdFactory, include: [metatype] });
    for (const [path, methods] of Object.entries(part.paths)) paths[path] = { ...paths[path], ...methods };
    Object.assign(schemas, part.components?.schemas);
  }
  document.components = { ...outline.components, schemas };
}

export function serveApiDocs(app: INestApplication): void {
  const outline = new DocumentBuilder()
    .setTitle('Bluffhouse')
    .setDescription(DESCRIPTION)
    .setVersion('1')
    .addBearerAuth({ type: 'http', scheme: 'bearer', bearerFormat: 'token' })
    .build();
  const document: OpenAPIObject = { ...outline, paths: {} };
  let described: Promise<void> | undefined;
  const fastify = app.getHttpAdapter().getInstance() as FastifyInstance;
  fastify.addHook('onRoute', (route) => {
    if (!DESCRIBING.test(route.url)) return;
    const rules: RouteRules = { access: 'anyone', limit: 'openapi', queue: 'download' };
    route.config = { ...route.config, ...rules };
    route.preHandler = (): Promise<void> => (described ??= describeRoutes(app, document));
  });
  // Swagger's own route would write the JSON anew for each request.
  let json: Buffer | undefined;
  fastify.get(`${API_PREFIX}/openapi.json`, (_request, reply) =>
    reply.send(asJson(reply, (json ??= Buffer.from(JSON.stringify(document))))),
  );
  SwaggerModule.setup(`${API_PREFIX}/docs`, app, document, {
    raw: false,
    customSiteTitle: 'Bluffhouse API',
    swaggerOptions: { validatorUrl: null },
  });
}
