import { Global, Module, type DynamicModule } from '@nestjs/common';
import { Availability } from './availability.js';
import { Resources } from './resources.js';
import { SiteController } from './site.controller.js';

@Global()
@Module({ controllers: [SiteController], providers: [Availability], exports: [Availability] })
export class PlatformModule {
  static using(resources: Resources): DynamicModule {
    return { module: PlatformModule, providers: [{ provide: Resources, useValue: resources }], exports: [Resources] };
  }
}
