import { Global, Module, type DynamicModule } from '@nestjs/common';
import { Resources } from './resources.js';
import { Traffic } from './traffic.js';

const SHARED = [Traffic];

@Global()
@Module({ providers: SHARED, exports: SHARED })
export class PlatformModule {
  static using(resources: Resources): DynamicModule {
    return { module: PlatformModule, providers: [{ provide: Resources, useValue: resources }], exports: [Resources] };
  }
}
