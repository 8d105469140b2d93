import { Injectable, type CallHandler, type ExecutionContext, type NestInterceptor } from '@nestjs/common';
import { from, lastValueFrom, type Observable } from 'rxjs';
import { Limits } from './limits.js';
import type { LimitName } from './rates.js';
import type { SenderRequest } from './sender.js';

/** `@Route` adds this to a route whose limit counts only misses, since that needs the route's outcome. */
@Injectable()
export class CountMisses implements NestInterceptor {
  constructor(private readonly limits: Limits) {}

  intercept(context: ExecutionContext, next: CallHandler<unknown>): Observable<unknown> {
    const { routeOptions, sender = {} } = context.switchToHttp().getRequest<SenderRequest>();
    const { limit } = routeOptions.config as { limit?: LimitName };
    return limit ? from(this.limits.guess(limit, sender, () => lastValueFrom(next.handle()))) : next.handle();
  }
}
