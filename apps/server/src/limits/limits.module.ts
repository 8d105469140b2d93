import { Global, Module } from '@nestjs/common';
import { Limits } from './limits.js';
import { Queues } from './queues.js';
import { SocketLimits } from './socket-limits.js';

@Global()
@Module({ providers: [Limits, Queues, SocketLimits], exports: [Limits, Queues, SocketLimits] })
export class LimitsModule {}
