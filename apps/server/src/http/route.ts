import { problemSchema, type Role, type Scope } from '@bluffhouse/contracts';
import { applyDecorators, HttpCode, UseInterceptors } from '@nestjs/common';
import { RouteConfig } from '@nestjs/platform-fastify';
import { ApiBearerAuth, ApiDefaultResponse, ApiOperation, ApiResponse } from '@nestjs/swagger';
import type { z } from 'zod';
import { CountMisses } from '../limits/count-misses.js';
import type { QueueName } from '../limits/queues.js';
import { RATES, type LimitName } from '../limits/rates.js';

/**
 * Who may call a route, from the widest to the narrowest. `session` is whoever holds a token, even a guest after guest
 * access was closed; `player` includes guests; `account` does not.
 */
export type Access = 'anyone' | 'session' | 'account' | Role;

export interface BodyConfig {
  /** A body that may be as large as an upload: JSON, or a file's bytes. */
  readonly upload?: 'json' | 'file';
}

export interface RouteRules extends BodyConfig {
  readonly access: Access;
  /** Also lets in an API key that has this scope. A key is no player, so the handler cannot use `@From`. */
  readonly scope?: Scope;
  /** One of `RATES`, on top of the limit on all requests. */
  readonly limit?: LimitName;
  /** For costly work or a long answer: one of `QUEUES`, in which it holds a place until the answer has gone. */
  readonly queue?: QueueName;
  /** Polled by machines that must get a true answer during a flood: it has no rate limit, and is logged at `debug`. */
  readonly probe?: boolean;
}

interface RouteSpec extends RouteRules {
  readonly summary: string;
  /** Without one, the answer is 204. */
  readonly answer?: z.ZodType;
  readonly creates?: boolean;
}

/** States a route's permission, its limit and its OpenAPI text. A route without it is closed to everyone. */
export function Route({ summary, answer, creates, ...rules }: RouteSpec): MethodDecorator {
  const { access, scope, limit } = rules;
  const status = answer ? (creates ? 201 : 200) : 204;
  return applyDecorators(
    RouteConfig(rules),
    ...(limit && 'misses' in RATES[limit] ? [UseInterceptors(CountMisses)] : []),
    HttpCode(status),
    ApiOperation({ summary, ...(scope && { description: `Also open to an API key with the scope \`${scope}\`.` }) }),
    ApiResponse({ status, description: 'Done', ...(answer && { standardSchema: answer }) }),
    ApiDefaultResponse({ description: 'A problem document', standardSchema: problemSchema }),
    ...(access === 'anyone' ? [] : [ApiBearerAuth()]),
  );
}
