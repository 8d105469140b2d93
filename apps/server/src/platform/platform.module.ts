import { Global, Module, type DynamicModule } from '@nestjs/common';
import { Availability } from './availability.js';
import { Peers } from './peers.js';
import { Resources } from './resources.js';
import { Signals } from './signals.js';
import { SiteController } from './site.controller.js';

const SHARED = [Signals, Availability, Peers];

@Global()
@Module({ controllers: [SiteController], providers: SHARED, exports: SHARED })
export class PlatformModule {
  static using(resources: Resources): DynamicModule {
    return { module: PlatformModule, providers: [{ provide: Resources, useValue: resources }], exports: [Resources] };
  }
}
