import { API_PREFIX, MAX_MESSAGE_BYTES, PLAYER_PARAMETER } from '@bluffhouse/contracts';
import type { INestApplication } from '@nestjs/common';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { admitApiKey, apiKeyOf } from '../http/auth/api-keys.js';
import { BrowserSessions } from '../http/auth/browser-sessions.js';
import type { CallerRequest } from '../http/auth/caller.js';
import { Sessions } from '../http/auth/sessions.js';
import type { SizedRequest } from '../http/bodies.js';
import { refuseCrossSite } from '../http/cross-site.js';
import { HeldTurns } from '../http/hold-turn.js';
import { sendProblem } from '../http/problem.filter.js';
import { addressOf } from '../http/proxy.js';
import { contextOfRequest } from '../http/request-log.js';
import type { RouteRules } from '../http/route.js';
import { Limits } from '../limits/limits.js';
import { Queues } from '../limits/queues.js';
import { RATES } from '../limits/rates.js';
import { networkOf, type SenderRequest } from '../limits/sender.js';
import { Disk } from '../platform/disk.js';
import { toProblem } from '../platform/problems.js';
import { Resources } from '../platform/resources.js';

const SAFE_METHODS = new Set(['GET', 'HEAD', 'OPTIONS']);
/** Staff can still sign in and put up a notice, in what room is left. */
const OPEN_ON_FULL_DISK = new RegExp(`^${API_PREFIX}/(admin/|sessions)`);

const mayBeLarge = ({ headers }: FastifyRequest): boolean =>
  'transfer-encoding' in headers || Number(headers['content-length']) > MAX_MESSAGE_BYTES;

/** Applies each route's `@Route` rules before the body is read, so that a refusal costs next to nothing. */
export function guardRequests(fastify: FastifyInstance, app: INestApplication): void {
  const { settings, logger, database, timing } = app.get(Resources);
  const sessions = app.get(Sessions);
  const browserSessions = app.get(BrowserSessions);
  const limits = app.get(Limits);
  const queues = app.get(Queues);
  const disk = app.get(Disk);
  const turns = new HeldTurns(fastify, timing.stallMs);

  async function admit(request: CallerRequest & SenderRequest, reply: FastifyReply): Promise<void> {
    const rules = request.routeOptions.config as Partial<RouteRules>;
    const { access = 'anyone', scope, limit, upload, queue, probe } = rules;
    if (probe && access === 'anyone') return;
    if (!SAFE_METHODS.has(request.method)) {
      refuseCrossSite(request.raw, settings);
      if (disk.isFull && !OPEN_ON_FULL_DISK.test(request.url)) disk.checkRoom();
    }
    const network = networkOf(addressOf(request.raw, settings.trustProxy));
    const refund = await limits.spend('request', { network });
    const key = apiKeyOf(request.headers);
    let keyId: string | undefined;
    if (access === 'anyone') {
      if (!SAFE_METHODS.has(request.method)) await browserSessions.requireHolderNamed(request.raw);
    } else if (key) keyId = await admitApiKey(database, key, scope);
    else request.caller = await sessions.admit(request.raw, access);
    // It is part of no route's own query, and some refuse a field that they do not know.
    delete (request.query as Record<string, unknown>)[PLAYER_PARAMETER];
    // A key has the allowances of one player.
    const playerId = request.caller?.playerId ?? keyId;
    request.sender = { network, playerId };
    try {
      await limits.spend('request', { playerId });
    } catch (refusal) {
      // One player's flood must not use up what their neighbours share.
      await refund();
      throw refusal;
    }
    const isUpload = upload !== undefined && mayBeLarge(request);
    if (isUpload) await limits.spend('upload', request.sender);
    if (limit && !('misses' in RATES[limit])) await limits.spend(limit, request.sender);
    const line = isUpload ? 'upload' : queue;
    if (line) turns.holdUntilAnswered(reply, await queues.enter(line, request.sender));
    else if (playerId && !limit) turns.holdUntilAnswered(reply, await queues.enterOthers(playerId));
  }

  fastify.addHook('onRequest', (request, reply, done) => {
    // Views hold secrets, so no cache may keep one.
    if (request.url.startsWith('/api/')) reply.header('cache-control', 'no-store');
    admit(request, reply).then(
      () => done(),
      (error) => sendProblem(reply, toProblem(disk.explain(error), logger, contextOfRequest(request))),
    );
  });
  fastify.addHook('preValidation', ({ jsonBytes, sender = {} }: SizedRequest & SenderRequest, _reply, done) => {
    if (jsonBytes === undefined) return done();
    limits.spendOnSize(jsonBytes, sender).then(() => done(), done);
  });
}
