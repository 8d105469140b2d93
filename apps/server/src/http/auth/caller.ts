import type { Actor, Role } from '@bluffhouse/contracts';
import { createParamDecorator } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import type { Restraint } from './in-force.js';

export interface Caller {
  readonly playerId: string;
  readonly sessionId: string;
  readonly role: Role;
  /** False for a guest. */
  readonly registered: boolean;
  /** It may have run out since it was read. */
  readonly ban: Restraint | null;
}

export type CallerRequest = FastifyRequest & { caller?: Caller };

/** The signed-in sender of a request. */
export const From = createParamDecorator((_: unknown, context): Caller => {
  const { caller } = context.switchToHttp().getRequest<CallerRequest>();
  if (!caller) throw new Error('A route that is open to anyone has no caller.');
  return caller;
});

export const asActor = ({ playerId }: Pick<Caller, 'playerId'>): Actor => ({ kind: 'player', playerId });
