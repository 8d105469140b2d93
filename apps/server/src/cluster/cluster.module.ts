import { Global, Module } from '@nestjs/common';
import { Availability } from './availability.js';
import { ClusterBus } from './cluster-bus.js';
import { Peers } from './peers.js';

const SHARED = [ClusterBus, Availability, Peers];

@Global()
@Module({ providers: SHARED, exports: SHARED })
export class ClusterModule {}
