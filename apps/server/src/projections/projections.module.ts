import { Global, Module, type DynamicModule } from '@nestjs/common';
import { Resources } from '../platform/resources.js';
import type { Projection } from './projection.js';
import { Projections } from './projections.js';

@Global()
@Module({})
export class ProjectionsModule {
  static running(all: readonly Projection[]): DynamicModule {
    const useFactory = (resources: Resources): Projections => new Projections(resources, all);
    const providers = [{ provide: Projections, useFactory, inject: [Resources] }];
    return { module: ProjectionsModule, providers, exports: [Projections] };
  }
}
