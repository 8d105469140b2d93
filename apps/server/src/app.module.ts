import { Module, type DynamicModule } from '@nestjs/common';
import { CqrsModule } from '@nestjs/cqrs';
import { AccountsModule } from './accounts/accounts.module.js';
import { BotsModule } from './bots/bots.module.js';
import { ClocksModule } from './clocks/clocks.module.js';
import { CompanyModule } from './company/company.module.js';
import { DemoModule } from './demo/demo.module.js';
import { Disk } from './disk/disk.js';
import { DiskModule } from './disk/disk.module.js';
import { guardStore } from './disk/guard-store.js';
import { DisputesModule } from './disputes/disputes.module.js';
import { GamesModule } from './games/games.module.js';
import { LimitsModule } from './limits/limits.module.js';
import { LiveModule } from './live/live.module.js';
import { LobbyModule } from './lobby/lobby.module.js';
import { MetricsModule } from './metrics/metrics.module.js';
import { ModerationModule } from './moderation/moderation.module.js';
import { NoticeModule } from './notice/notice.module.js';
import { OverviewModule } from './overview/overview.module.js';
import { PlatformModule } from './platform/platform.module.js';
import type { Resources } from './platform/resources.js';
import { PrivacyModule } from './privacy/privacy.module.js';
import { ProjectionsModule } from './projections/projections.module.js';
import { ReplayModule } from './replay/replay.module.js';
import { StatsModule } from './stats/stats.module.js';

@Module({
  imports: [
    CqrsModule.forRoot(),
    LimitsModule,
    AccountsModule,
    GamesModule,
    ProjectionsModule,
    StatsModule,
    LiveModule,
    ClocksModule,
    BotsModule,
    LobbyModule,
    CompanyModule,
    DisputesModule,
    DemoModule,
    ReplayModule,
    OverviewModule,
    ModerationModule,
    PrivacyModule,
    NoticeModule,
  ],
})
export class AppModule {
  static using(resources: Resources): DynamicModule {
    const disk = new Disk(resources);
    const platform = PlatformModule.using({ ...resources, store: guardStore(resources.store, disk) });
    return { module: AppModule, imports: [platform, DiskModule.using(disk), MetricsModule.using(resources.settings)] };
  }
}
