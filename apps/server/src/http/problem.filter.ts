import { malformed, notFound, quote, Refusal, type Problem } from '@bluffhouse/contracts';
import { Catch, HttpException, type ArgumentsHost, type ExceptionFilter } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Logger } from 'pino';
import type { Disk } from '../platform/disk.js';
import { PROBLEM_TYPE, tooLarge, toProblem } from '../platform/problems.js';
import type { Pages } from './pages.js';
import { contextOfRequest, type AnsweredReply } from './request-log.js';

export function sendProblem(reply: FastifyReply, problem: Problem): void {
  (reply as AnsweredReply).problemCode = problem.code;
  if (problem.retryAfterSeconds !== undefined) reply.header('retry-after', problem.retryAfterSeconds);
  if (problem.status === 401) reply.header('www-authenticate', 'Bearer');
  void reply.status(problem.status).type(PROBLEM_TYPE).send(JSON.stringify(problem));
}

/** Puts what Nest and Fastify refuse into our own words. */
function translate(error: HttpException, request: FastifyRequest): Refusal {
  const status = error.getStatus();
  const { code } = (error.cause ?? {}) as { code?: string };
  if (status === 404) return notFound('no-such-route', `There is no route ${request.method} ${quote(request.url)}.`);
  if (status === 413) return tooLarge('request', request.routeOptions.bodyLimit);
  if (code?.endsWith('_JSON_BODY')) return malformed('malformed-json', 'The body is not valid JSON.');
  return new Refusal(status, status === 415 ? 'unsupported-media-type' : 'invalid-request', error.message);
}

@Catch()
export class ProblemFilter implements ExceptionFilter {
  constructor(
    private readonly logger: Logger,
    private readonly disk: Disk,
    private readonly pages: Pages | undefined,
  ) {}

  catch(error: unknown, host: ArgumentsHost): void {
    const request = host.switchToHttp().getRequest<FastifyRequest>();
    const reply = host.switchToHttp().getResponse<FastifyReply>();
    const isFrameworks = error instanceof HttpException && error.getStatus() < 500;
    const cause = isFrameworks ? translate(error, request) : this.disk.explain(error);
    const problem = toProblem(cause, this.logger, contextOfRequest(request));
    const wantsPage = !request.url.startsWith('/api/') && request.headers.accept?.includes('text/html');
    if (problem.code === 'no-such-route' && wantsPage && this.pages?.sendNotFound(reply)) return;
    sendProblem(reply, problem);
  }
}
