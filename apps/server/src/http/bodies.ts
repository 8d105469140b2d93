import { MAX_UPLOAD_BYTES, Refusal } from '@bluffhouse/contracts';
import type { FastifyInstance } from 'fastify';
import type { BodyConfig } from './route.js';

const uploadOf = (config: (object & BodyConfig) | undefined): BodyConfig['upload'] => config?.upload;

/** Bodies are JSON, except on a route that takes a file, whose type is whatever the sender's system guessed. */
export function acceptBodies(fastify: FastifyInstance): void {
  fastify.addHook('onRoute', (route) => {
    if (uploadOf(route.config)) route.bodyLimit = MAX_UPLOAD_BYTES;
  });
  fastify.removeContentTypeParser('text/plain');
  fastify.addContentTypeParser('*', { parseAs: 'buffer' }, (request, body, done) => {
    if (uploadOf(request.routeOptions.config) === 'file') done(null, body);
    else if (body.length === 0) done(null, undefined);
    else done(new Refusal(415, 'unsupported-media-type', 'Send JSON, with the Content-Type application/json.'));
  });
}
