import { forbidden, roleSchema } from '@bluffhouse/contracts';
import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { ACCESS, type Access } from '../http/route.js';
import type { CallerRequest } from './caller.js';
import { Sessions } from './sessions.js';

const ROLES = roleSchema.options;

@Injectable()
export class AccessGuard implements CanActivate {
  constructor(
    private readonly reflector: Reflector,
    private readonly sessions: Sessions,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const access = this.reflector.get<Access | undefined>(ACCESS, context.getHandler());
    if (access === 'anyone') return true;
    const request = context.switchToHttp().getRequest<CallerRequest>();
    request.caller = await this.sessions.authenticate(request.headers);
    if (access && ROLES.indexOf(request.caller.role) >= ROLES.indexOf(access)) return true;
    throw forbidden('not-allowed', 'Your role does not allow that.');
  }
}
