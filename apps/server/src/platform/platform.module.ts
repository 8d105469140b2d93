import { Global, Module, type DynamicModule } from '@nestjs/common';
import { Disk } from './disk.js';
import { NodeEvents } from './node-events.js';
import { Resources } from './resources.js';
import { StorageProbe } from './storage-probe.js';
import { Traffic } from './traffic.js';

const SHARED = [NodeEvents, StorageProbe, Disk, Traffic];

@Global()
@Module({ providers: SHARED, exports: SHARED })
export class PlatformModule {
  static using(resources: Resources): DynamicModule {
    return { module: PlatformModule, providers: [{ provide: Resources, useValue: resources }], exports: [Resources] };
  }
}
