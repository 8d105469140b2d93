import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { ACCESS, type Access } from '../http/route.js';
import { notAllowed } from './access.js';
import type { CallerRequest } from './caller.js';
import { tokenOf } from './credentials.js';
import { Sessions } from './sessions.js';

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
    if (!access) throw notAllowed();
    request.caller = await this.sessions.admit(tokenOf(request.headers), access);
    return true;
  }
}
