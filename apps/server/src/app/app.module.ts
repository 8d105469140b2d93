import { Module, type DynamicModule } from '@nestjs/common';
import { CqrsModule } from '@nestjs/cqrs';
import { AccountsModule } from '../accounts/accounts.module.js';
import { AdminModule } from '../admin/admin.module.js';
import { BotsModule } from '../bots/bots.module.js';
import { ChatModule } from '../chat/chat.module.js';
import { ClocksModule } from '../clocks/clocks.module.js';
import { ClusterModule } from '../cluster/cluster.module.js';
import { DemoModule } from '../demo/demo.module.js';
import { DisputesModule } from '../disputes/disputes.module.js';
import { FairPlayModule } from '../fair-play/fair-play.module.js';
import { KeysModule } from '../keys/keys.module.js';
import { IntegrationsModule } from '../integrations/integrations.module.js';
import { LimitsModule } from '../limits/limits.module.js';
import { LiveModule } from '../live/live.module.js';
import { LobbyModule } from '../lobby/lobby.module.js';
import { MetricsModule } from '../metrics/metrics.module.js';
import { ModerationModule } from '../moderation/moderation.module.js';
import { NoticeModule } from '../notice/notice.module.js';
import { PlatformModule } from '../platform/platform.module.js';
import type { Resources } from '../platform/resources.js';
import { PrivacyModule } from '../privacy/privacy.module.js';
import { ProjectionsModule } from '../projections/projections.module.js';
import { QueueModule } from '../queue/queue.module.js';
import { ReplayModule } from '../replay/replay.module.js';
import { RetentionModule } from '../retention/retention.module.js';
import { SiteModule } from '../site/site.module.js';
import { StatsModule } from '../stats/stats.module.js';
import { TablematesModule } from '../tablemates/tablemates.module.js';
import { TablesModule } from '../tables/tables.module.js';
import { TournamentsModule } from '../tournaments/tournaments.module.js';
import { WorkersModule } from '../workers/workers.js';
import { allProjections } from './all-projections.js';
import { SiteController } from './site.controller.js';

@Module({
  imports: [
    CqrsModule.forRoot(),
    ClusterModule,
    LimitsModule,
    WorkersModule,
    AccountsModule,
    KeysModule,
    TablesModule,
    StatsModule,
    LiveModule,
    ClocksModule,
    BotsModule,
    LobbyModule,
    QueueModule,
    TablematesModule,
    ChatModule,
    DisputesModule,
    DemoModule,
    ReplayModule,
    AdminModule,
    ModerationModule,
    FairPlayModule,
    TournamentsModule,
    PrivacyModule,
    NoticeModule,
    IntegrationsModule,
    SiteModule,
    RetentionModule,
  ],
  controllers: [SiteController],
})
export class AppModule {
  static using(resources: Resources): DynamicModule {
    const platform = PlatformModule.using(resources);
    const projections = ProjectionsModule.running(allProjections(resources));
    // Without a token there is no such route.
    const metrics = resources.settings.metricsToken ? [MetricsModule] : [];
    return { module: AppModule, imports: [platform, projections, ...metrics] };
  }
}
