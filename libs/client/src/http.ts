import {
  API_PREFIX,
  NOBODY,
  PLAYER_HEADER,
  PLAYER_PARAMETER,
  TABLE_HEADER,
  WRONG_PLAYER,
  type Problem,
} from '@bluffhouse/contracts';
import { ProblemError, unreachable } from './errors.js';
import { backoffMs } from './random.js';

export interface ConnectionOptions {
  /** Such as `http://localhost:3000`. */
  readonly baseUrl: string;
  readonly token?: string;
  /** For the server's own pages: rely on the cookie, and keep no token. */
  readonly useCookie?: boolean;
  /** How long to keep retrying a request that is safe to repeat. The default is 15 s. */
  readonly retryForMs?: number;
  /** The same for a GET alone, for a caller that would rather show a failure than wait. The default is `retryForMs`. */
  readonly retryReadsForMs?: number;
  /** Told when a request that names a player (see `actFor`) finds the session ended, or someone else's. */
  readonly onOtherSession?: (problem: Problem) => void;
}

export interface Request {
  readonly method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /** Below `/api/v1`. */
  readonly path: string;
  readonly body?: object;
  readonly file?: Blob;
  /** Whether sending it twice does no harm. A GET always is. */
  readonly repeatable?: boolean;
  /** It names no player, since it asks who that is. */
  readonly forAnyone?: boolean;
}

const ATTEMPT_TIMEOUT_MS = 20_000;
const TABLE_IN_PATH = /^(?:\/admin)?\/(?:games|codes)\/([^/?]+)/;

const isProblem = (body: unknown): body is Problem =>
  typeof body === 'object' && body !== null && 'code' in body && 'detail' in body;

const isOtherSession = ({ code }: Problem, named: string): boolean =>
  code === WRONG_PLAYER || (named !== NOBODY && (code === 'session-ended' || code === 'not-signed-in'));

export class Http {
  readonly baseUrl: string;
  readonly retryForMs: number;
  token: string | undefined;
  /** The player whom each request names: an id, or `NOBODY`. */
  named: string | undefined;
  private readonly onOtherSession: ConnectionOptions['onOtherSession'];
  private readonly retryReadsForMs: number;
  private readonly useCookie: boolean;

  constructor(options: ConnectionOptions) {
    this.baseUrl = options.baseUrl.replace(/\/+$/, '');
    this.token = options.token;
    this.onOtherSession = options.onOtherSession;
    this.useCookie = options.useCookie ?? false;
    this.retryForMs = options.retryForMs ?? 15_000;
    this.retryReadsForMs = options.retryReadsForMs ?? this.retryForMs;
  }

  adoptToken(token: string | undefined): void {
    if (!this.useCookie) this.token = token;
  }

  /** For a link or a socket, which can name the player only in the URL. */
  urlOf(path: string): string {
    const url = `${this.baseUrl}${API_PREFIX}${path}`;
    return this.named
      ? `${url}${path.includes('?') ? '&' : '?'}${PLAYER_PARAMETER}=${encodeURIComponent(this.named)}`
      : url;
  }

  async request<Answer>(request: Request): Promise<Answer> {
    // A retry is for the same player, whoever has come since.
    const named = request.forAnyone ? undefined : this.named;
    const writePatienceMs = request.repeatable ? this.retryForMs : 0;
    const giveUpAt = Date.now() + (request.method === 'GET' ? this.retryReadsForMs : writePatienceMs);
    for (let attempt = 0; ; attempt++) {
      try {
        return await this.attempt<Answer>(request, named);
      } catch (error) {
        const waitMs = backoffMs(attempt);
        if (!(error instanceof ProblemError) || error.status !== 503 || Date.now() + waitMs > giveUpAt) throw error;
        await new Promise((resolve) => setTimeout(resolve, waitMs));
      }
    }
  }

  private async attempt<Answer>({ method, path, body, file }: Request, named?: string): Promise<Answer> {
    const headers: Record<string, string> = {};
    if (this.token) headers['authorization'] = `Bearer ${this.token}`;
    if (named) headers[PLAYER_HEADER] = named;
    const table = TABLE_IN_PATH.exec(path)?.[1];
    if (table) headers[TABLE_HEADER] = table.toLowerCase();
    if (body ?? file) headers['content-type'] = file ? 'application/octet-stream' : 'application/json';
    const init = {
      method,
      headers,
      body: file ?? JSON.stringify(body),
      signal: AbortSignal.timeout(ATTEMPT_TIMEOUT_MS),
    };
    let response: Response;
    let answer: unknown;
    try {
      response = await fetch(`${this.baseUrl}${API_PREFIX}${path}`, init);
      answer = response.status === 204 ? undefined : await response.json();
    } catch {
      throw unreachable();
    }
    if (response.ok) return answer as Answer;
    if (named && isProblem(answer) && isOtherSession(answer, named)) this.onOtherSession?.(answer);
    throw isProblem(answer) ? new ProblemError(answer) : unreachable(`Something answered with ${response.status}.`);
  }
}
