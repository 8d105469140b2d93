import type { Site } from '@bluffhouse/contracts';
import { AccountApi } from './account.js';
import { CompanyApi } from './company.js';
import { DisputesApi } from './disputes.js';
import { FairPlayApi } from './fair-play.js';
import { GamesApi } from './games.js';
import { Http, type ConnectionOptions } from './http.js';
import { InboxApi } from './inbox.js';
import { LiveConnection, type LiveOptions } from './live.js';
import { ModerationApi, SafetyApi } from './moderation.js';
import { NoticeApi } from './notice.js';
import { ProjectionsApi } from './projections.js';
import { ReplaysApi } from './replays.js';
import { StatsApi } from './stats.js';
import { VoidBatchesApi } from './void-batches.js';

/** One player's connection to a server. Every failure is a `ProblemError`. */
export class BluffhouseClient {
  readonly account: AccountApi;
  readonly games: GamesApi;
  readonly company: CompanyApi;
  readonly stats: StatsApi;
  readonly safety: SafetyApi;
  readonly moderation: ModerationApi;
  readonly projections: ProjectionsApi;
  readonly disputes: DisputesApi;
  readonly voidBatches: VoidBatchesApi;
  readonly fairPlay: FairPlayApi;
  readonly replays: ReplaysApi;
  readonly notice: NoticeApi;
  readonly inbox: InboxApi;
  private readonly http: Http;

  constructor(options: ConnectionOptions) {
    this.http = new Http(options);
    this.account = new AccountApi(this.http);
    this.games = new GamesApi(this.http);
    this.replays = new ReplaysApi(this.http);
    this.company = new CompanyApi(this.http);
    this.stats = new StatsApi(this.http);
    this.safety = new SafetyApi(this.http);
    this.moderation = new ModerationApi(this.http);
    this.projections = new ProjectionsApi(this.http);
    this.disputes = new DisputesApi(this.http);
    this.voidBatches = new VoidBatchesApi(this.http);
    this.fairPlay = new FairPlayApi(this.http);
    this.notice = new NoticeApi(this.http);
    this.inbox = new InboxApi(this.http);
  }

  site(): Promise<Site> {
    return this.http.request({ method: 'GET', path: '/site' });
  }

  /** Opens a WebSocket as the current player. Close it when done. */
  live(options: LiveOptions = {}): LiveConnection {
    return new LiveConnection(this.http, options);
  }
}
