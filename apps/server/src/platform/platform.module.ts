import { Global, Module, type DynamicModule } from '@nestjs/common';
import { Availability } from './availability.js';
import { Resources } from './resources.js';
import { Signals } from './signals.js';
import { SiteController } from './site.controller.js';

@Global()
@Module({ controllers: [SiteController], providers: [Signals, Availability], exports: [Signals, Availability] })
export class PlatformModule {
  static using(resources: Resources): DynamicModule {
    return { module: PlatformModule, providers: [{ provide: Resources, useValue: resources }], exports: [Resources] };
  }
}
