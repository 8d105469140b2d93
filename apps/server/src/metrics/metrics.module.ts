import { Global, Module, type DynamicModule } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module.js';
import { GamesModule } from '../games/games.module.js';
import type { Settings } from '../settings.js';
import { MetricsController } from './metrics.controller.js';
import { Scrape } from './scrape.js';
import { Traffic } from './traffic.js';

@Module({ imports: [AccountsModule, GamesModule], controllers: [MetricsController], providers: [Scrape] })
class ScrapeModule {}

@Global()
@Module({ providers: [Traffic], exports: [Traffic] })
export class MetricsModule {
  /** Without a token there is no such route. */
  static using({ metricsToken }: Settings): DynamicModule {
    return { module: MetricsModule, imports: metricsToken ? [ScrapeModule] : [] };
  }
}
