import { Global, Module, type DynamicModule } from '@nestjs/common';
import { Disk } from './disk.js';

@Global()
@Module({})
export class DiskModule {
  static using(disk: Disk): DynamicModule {
    return { module: DiskModule, providers: [{ provide: Disk, useValue: disk }], exports: [Disk] };
  }
}
