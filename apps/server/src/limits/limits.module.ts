import { Global, Module } from '@nestjs/common';
import { Limits } from './limits.js';
import { SocketLimits } from './socket-limits.js';

@Global()
@Module({ providers: [Limits, SocketLimits], exports: [Limits, SocketLimits] })
export class LimitsModule {}
