import { Global, Module } from '@nestjs/common';
import { ClusterBus } from './cluster-bus.js';
import { Peers } from './peers.js';
import { Uptime } from './uptime.js';

const SHARED = [ClusterBus, Peers];

@Global()
@Module({ providers: [...SHARED, Uptime], exports: SHARED })
export class ClusterModule {}
