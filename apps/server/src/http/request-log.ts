import type { FastifyInstance, FastifyReply } from 'fastify';
import type { Logger } from 'pino';
import type { FailureContext } from '../platform/problems.js';
import type { Traffic } from '../platform/traffic.js';
import type { CallerRequest } from './auth/caller.js';
import type { RouteRules } from './route.js';

export const REQUEST_ID_HEADER = 'x-request-id';
const NO_ROUTE = 'unmatched';

export type AnsweredReply = FastifyReply & { problemCode?: string };

/** Names the route by its pattern: the address itself may hold a join code or a reset link's token. */
export const contextOfRequest = ({ id, routeOptions, caller }: CallerRequest): FailureContext => ({
  requestId: id,
  route: routeOptions.url ?? NO_ROUTE,
  playerId: caller?.playerId,
});

/** Tells each sender the id of their request, and counts and logs its answer. */
export function recordRequests(fastify: FastifyInstance, logger: Logger, traffic: Traffic): void {
  fastify.addHook('onRequest', (request, reply, done) => {
    reply.header(REQUEST_ID_HEADER, request.id);
    done();
  });
  fastify.addHook('onResponse', (request, reply: AnsweredReply, done) => {
    const { method } = request;
    const { url: route = NO_ROUTE, config } = request.routeOptions;
    const { statusCode: status, elapsedTime, problemCode: code } = reply;
    traffic.ofRoute(method, route).record(status, elapsedTime);
    const level = (config as Partial<RouteRules>).probe ? 'debug' : 'info';
    if (logger.isLevelEnabled(level)) {
      const ms = Math.round(elapsedTime * 10) / 10;
      logger[level]({ ...contextOfRequest(request), method, status, code, ms }, 'Request');
    }
    done();
  });
}
