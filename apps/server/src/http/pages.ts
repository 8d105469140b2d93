import { readFile } from 'node:fs/promises';
import { join, resolve, sep } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';

/** Files under this folder have their content's hash in their name. */
const HASHED = `${sep}_next${sep}static${sep}`;

export async function servePages(fastify: FastifyInstance, pagesDir: string): Promise<void> {
  await fastify.register(fastifyStatic, {
    root: resolve(pagesDir),
    redirect: true,
    cacheControl: false,
    setHeaders: (reply, path) => {
      reply.header('cache-control', path.includes(HASHED) ? 'public, max-age=31536000, immutable' : 'no-cache');
    },
  });
}

export const readNotFoundPage = (pagesDir: string): Promise<string | undefined> =>
  readFile(join(pagesDir, '404.html'), 'utf8').catch(() => undefined);
