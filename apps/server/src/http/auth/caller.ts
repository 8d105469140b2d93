import type { Actor, Role } from '@bluffhouse/contracts';
import { createParamDecorator } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import type { Restraint } from './in-force.js';

export interface Caller {
  readonly playerId: string;
  readonly sessionId: string;
  /** `player` while `lacksTotp`. */
  readonly role: Role;
  /** They are on the staff, and have yet to set up the second factor that the site demands. */
  readonly lacksTotp: boolean;
  /** False for a guest, and for a bot account. */
  readonly registered: boolean;
  readonly isBot: boolean;
  /** When the session ends however much it is used, in milliseconds. */
  readonly endsAt: number;
  /** It may have run out since it was read. */
  readonly ban: Restraint | null;
}

export type CallerRequest = FastifyRequest & { caller?: Caller };

/** The signed-in sender of a request. */
export const From = createParamDecorator((_: unknown, context): Caller => {
  const { caller } = context.switchToHttp().getRequest<CallerRequest>();
  if (!caller) throw new Error('A route that is open to anyone, or to an API key, has no caller.');
  return caller;
});

/** On a route that has a scope: the signed-in sender's id, or null for an API key. */
export const ViewerId = createParamDecorator(
  (_: unknown, context): string | null => context.switchToHttp().getRequest<CallerRequest>().caller?.playerId ?? null,
);

export const asActor = ({ playerId }: Pick<Caller, 'playerId'>): Actor => ({ kind: 'player', playerId });
