import { API_PREFIX } from '@bluffhouse/contracts';
import type { INestApplication } from '@nestjs/common';
import { DocumentBuilder, SwaggerModule } from '@nestjs/swagger';
import type { FastifyInstance } from 'fastify';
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

export function serveApiDocs(app: INestApplication): void {
  (app.getHttpAdapter().getInstance() as FastifyInstance).addHook('onRoute', (route) => {
    const rules: RouteRules = { access: 'anyone', limit: 'openapi', queue: 'download' };
    if (DESCRIBING.test(route.url)) route.config = { ...route.config, ...rules };
  });
  const outline = new DocumentBuilder()
    .setTitle('Bluffhouse')
    .setDescription(DESCRIPTION)
    .setVersion('1')
    .addBearerAuth({ type: 'http', scheme: 'bearer', bearerFormat: 'token' })
    .build();
  SwaggerModule.setup(
    `${API_PREFIX}/docs`,
    app,
    () => SwaggerModule.createDocument(app, outline, { operationIdFactory }),
    {
      jsonDocumentUrl: `${API_PREFIX}/openapi.json`,
      raw: ['json'],
      customSiteTitle: 'Bluffhouse API',
      swaggerOptions: { validatorUrl: null },
    },
  );
}
