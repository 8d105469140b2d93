import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { notAllowed } from './access.js';

/** Closes a route that has no `@Route`. One that has it was checked earlier, in `app/gate.ts`. */
@Injectable()
export class AccessGuard implements CanActivate {
  canActivate(context: ExecutionContext): boolean {
    if ('access' in context.switchToHttp().getRequest<FastifyRequest>().routeOptions.config) return true;
    throw notAllowed();
  }
}
