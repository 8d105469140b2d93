import { API_PREFIX, type Problem } from '@bluffhouse/contracts';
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
}

export interface Request {
  readonly method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /** Below `/api/v1`. */
  readonly path: string;
  readonly body?: object;
  readonly file?: Blob;
  /** Whether sending it twice does no harm. A GET always is. */
  readonly repeatable?: boolean;
}

const ATTEMPT_TIMEOUT_MS = 20_000;

const isProblem = (body: unknown): body is Problem =>
  typeof body === 'object' && body !== null && 'code' in body && 'detail' in body;

export class Http {
  readonly baseUrl: string;
  readonly retryForMs: number;
  token: string | undefined;
  private readonly retryReadsForMs: number;
  private readonly useCookie: boolean;

  constructor(options: ConnectionOptions) {
    this.baseUrl = options.baseUrl.replace(/\/+$/, '');
    this.token = options.token;
    this.useCookie = options.useCookie ?? false;
    this.retryForMs = options.retryForMs ?? 15_000;
    this.retryReadsForMs = options.retryReadsForMs ?? this.retryForMs;
  }

  adoptToken(token: string | undefined): void {
    if (!this.useCookie) this.token = token;
  }

  async request<Answer>(request: Request): Promise<Answer> {
    const writePatienceMs = request.repeatable ? this.retryForMs : 0;
    const giveUpAt = Date.now() + (request.method === 'GET' ? this.retryReadsForMs : writePatienceMs);
    for (let attempt = 0; ; attempt++) {
      try {
        return await this.attempt<Answer>(request);
      } catch (error) {
        const waitMs = backoffMs(attempt);
        if (!(error instanceof ProblemError) || error.status !== 503 || Date.now() + waitMs > giveUpAt) throw error;
        await new Promise((resolve) => setTimeout(resolve, waitMs));
      }
    }
  }

  private async attempt<Answer>({ method, path, body, file }: Request): Promise<Answer> {
    const headers: Record<string, string> = {};
    if (this.token) headers['authorization'] = `Bearer ${this.token}`;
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
    throw isProblem(answer) ? new ProblemError(answer) : unreachable(`Something answered with ${response.status}.`);
  }
}
