import { setImmediate } from 'node:timers/promises';
import { MAX_MESSAGE_BYTES, MAX_UPLOAD_BYTES, Refusal } from '@bluffhouse/contracts';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { requirePlainJson } from '../limits/json-shape.js';
import type { BodyConfig } from './route.js';

const uploadOf = (config: (object & BodyConfig) | undefined): BodyConfig['upload'] => config?.upload;

/** `jsonBytes` is the size of a JSON body, once it has been read. */
export type SizedRequest = FastifyRequest & { jsonBytes?: number };

/** Each step takes long enough over megabytes for other requests to be let in between. */
async function decodeUpload(body: Buffer): Promise<string> {
  await setImmediate();
  requirePlainJson(body);
  await setImmediate();
  const json = body.toString();
  await setImmediate();
  return json;
}

/** Bodies are JSON, except on a route that takes a file, whose type is whatever the sender's system guessed. */
export function acceptBodies(fastify: FastifyInstance): void {
  fastify.addHook('onRoute', (route) => {
    if (uploadOf(route.config)) route.bodyLimit = MAX_UPLOAD_BYTES;
  });
  const parseJson = fastify.getDefaultJsonParser('error', 'error');
  fastify.removeContentTypeParser(['text/plain', 'application/json']);
  fastify.addContentTypeParser<Buffer>(
    'application/json',
    { parseAs: 'buffer' },
    (request: SizedRequest, body, done) => {
      request.jsonBytes = body.length;
      if (body.length > MAX_MESSAGE_BYTES) {
        decodeUpload(body).then((json) => parseJson(request, json, done), done);
        return;
      }
      requirePlainJson(body);
      void parseJson(request, body.toString(), done);
    },
  );
  fastify.addContentTypeParser('*', { parseAs: 'buffer' }, (request, body, done) => {
    if (uploadOf(request.routeOptions.config) === 'file') done(null, body);
    else if (body.length === 0) done(null, undefined);
    else done(new Refusal(415, 'unsupported-media-type', 'Send JSON, with the Content-Type application/json.'));
  });
}
