import { NOBODY, type Site } from '@bluffhouse/contracts';
import { AccountApi } from './account.js';
import { BotsApi } from './bots.js';
import { CompanyApi } from './company.js';
import { DisputesApi } from './disputes.js';
import { FairPlayApi } from './fair-play.js';
import { FeedApi } from './feed.js';
import { GamesApi } from './games.js';
import { HouseApi } from './house.js';
import { Http, type ConnectionOptions } from './http.js';
import { InboxApi } from './inbox.js';
import { KeysApi } from './keys.js';
import { LiveConnection, type LiveOptions } from './live.js';
import { ModerationApi, SafetyApi } from './moderation.js';
import { NoticeApi } from './notice.js';
import { ProjectionsApi } from './projections.js';
import { QueueApi } from './queue.js';
import { ReplaysApi } from './replays.js';
import { SignInApi } from './sign-in.js';
import { StaffRecordsApi } from './staff-records.js';
import { StatsApi } from './stats.js';
import { TablematesApi } from './tablemates.js';
import { TournamentsApi } from './tournaments.js';
import { VoidBatchesApi } from './void-batches.js';
import { WebhooksApi } from './webhooks.js';

/** One player's connection to a server. Every failure is a `ProblemError`. */
export class BluffhouseClient {
  readonly account: AccountApi;
  readonly signIn: SignInApi;
  readonly bots: BotsApi;
  readonly keys: KeysApi;
  readonly games: GamesApi;
  readonly tournaments: TournamentsApi;
  readonly queue: QueueApi;
  readonly tablemates: TablematesApi;
  readonly company: CompanyApi;
  readonly stats: StatsApi;
  readonly records: StaffRecordsApi;
  readonly safety: SafetyApi;
  readonly moderation: ModerationApi;
  readonly projections: ProjectionsApi;
  readonly disputes: DisputesApi;
  readonly voidBatches: VoidBatchesApi;
  readonly fairPlay: FairPlayApi;
  readonly replays: ReplaysApi;
  readonly notice: NoticeApi;
  readonly house: HouseApi;
  readonly inbox: InboxApi;
  readonly feed: FeedApi;
  readonly webhooks: WebhooksApi;
  private readonly http: Http;

  constructor(options: ConnectionOptions) {
    this.http = new Http(options);
    this.account = new AccountApi(this.http);
    this.signIn = new SignInApi(this.http);
    this.bots = new BotsApi(this.http);
    this.keys = new KeysApi(this.http);
    this.games = new GamesApi(this.http);
    this.tournaments = new TournamentsApi(this.http);
    this.queue = new QueueApi(this.http);
    this.tablemates = new TablematesApi(this.http);
    this.replays = new ReplaysApi(this.http);
    this.company = new CompanyApi(this.http);
    this.stats = new StatsApi(this.http);
    this.records = new StaffRecordsApi(this.http);
    this.safety = new SafetyApi(this.http);
    this.moderation = new ModerationApi(this.http);
    this.projections = new ProjectionsApi(this.http);
    this.disputes = new DisputesApi(this.http);
    this.voidBatches = new VoidBatchesApi(this.http);
    this.fairPlay = new FairPlayApi(this.http);
    this.notice = new NoticeApi(this.http);
    this.house = new HouseApi(this.http);
    this.inbox = new InboxApi(this.http);
    this.feed = new FeedApi(this.http);
    this.webhooks = new WebhooksApi(this.http);
  }

  /**
   * For pages that share a cookie. Later calls, links and sockets name this player, or with null nobody, and the server
   * refuses them if the session is someone else's. With undefined, as at first, they name none.
   */
  actFor(playerId: string | null | undefined): void {
    this.http.named = playerId === null ? NOBODY : playerId;
  }

  /** The URL of a path below `/api/v1`, for a link that downloads it. */
  urlOf(path: string): string {
    return this.http.urlOf(path);
  }

  site(): Promise<Site> {
    return this.http.request({ method: 'GET', path: '/site' });
  }

  /** Opens a WebSocket as the current player. Close it when done. */
  live(options: LiveOptions = {}): LiveConnection {
    return new LiveConnection(this.http, options);
  }
}
