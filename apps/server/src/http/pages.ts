import { readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { policyOfPage } from './security-headers.js';

/** Files under this path have their content's hash in their name, and compressed copies beside them. */
const HASHED = '/_next/static/';

interface Page {
  readonly changedAt: number;
  readonly html: string;
  readonly policy: string;
}

/** The exported pages. Each is read once for its policy, and again if it is rebuilt under a running server. */
export class Pages {
  private readonly root: string;
  private readonly known = new Map<string, Page>();

  constructor(pagesDir: string) {
    this.root = resolve(pagesDir);
  }

  async serve(fastify: FastifyInstance): Promise<void> {
    await fastify.register(fastifyStatic, {
      root: this.root,
      redirect: true,
      cacheControl: false,
      setHeaders: (reply, path, { mtimeMs }) => {
        reply.header('cache-control', 'no-cache');
        if (path.endsWith('.html')) reply.header('content-security-policy', this.read(path, mtimeMs).policy);
      },
    });
    await fastify.register(fastifyStatic, {
      root: join(this.root, HASHED),
      prefix: HASHED,
      decorateReply: false,
      preCompressed: true,
      immutable: true,
      maxAge: '1y',
    });
  }

  /** Returns false if there is no such page to send. */
  sendNotFound(reply: FastifyReply): boolean {
    const path = join(this.root, '404.html');
    const file = statSync(path, { throwIfNoEntry: false });
    if (!file) return false;
    const { html, policy } = this.read(path, file.mtimeMs);
    void reply.status(404).header('content-security-policy', policy).type('text/html; charset=utf-8').send(html);
    return true;
  }

  private read(path: string, changedAt: number): Page {
    const known = this.known.get(path);
    if (known?.changedAt === changedAt) return known;
    const html = readFileSync(path, 'utf8');
    const page = { changedAt, html, policy: policyOfPage(html) };
    this.known.set(path, page);
    return page;
  }
}
