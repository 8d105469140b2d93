import { request as httpRequest, type IncomingMessage } from 'node:http';
import { request as httpsRequest } from 'node:https';
import type { DeliveryFailure } from '@bluffhouse/contracts';
import { useAgent } from 'request-filtering-agent';

const LONGEST_REST_SECONDS = 600;

export interface Post {
  readonly url: string;
  readonly headers: Readonly<Record<string, string>>;
  readonly body: string;
  readonly mayBePrivate: boolean;
  readonly signal: AbortSignal;
}

/** Fixed words only: an error's message may quote the address, which for a chat service is a secret. */
export interface Outcome {
  readonly answer: number | null;
  readonly failure: DeliveryFailure | null;
  /** How long the receiver asks to be left alone. */
  readonly restSeconds: number;
}

function restOf({ headers: { 'retry-after': asked = '' } }: IncomingMessage): number {
  const seconds = Number.isNaN(Number(asked)) ? (Date.parse(asked) - Date.now()) / 1000 : Number(asked);
  return Math.min(LONGEST_REST_SECONDS, Math.max(0, seconds)) || 0;
}

function outcomeOf(response: IncomingMessage): Outcome {
  const answer = response.statusCode ?? 0;
  if (answer >= 200 && answer < 300) return { answer, failure: null, restSeconds: 0 };
  return { answer, failure: answer >= 300 && answer < 400 ? 'redirect' : 'status', restSeconds: restOf(response) };
}

function failureOf({ code = '', message }: NodeJS.ErrnoException): DeliveryFailure {
  if (code === 'ABORT_ERR') return 'timeout';
  // The agent's refusals have no code.
  if (!code && message.includes('is not allowed')) return 'private-address';
  if (code === 'ENOTFOUND' || code.startsWith('EAI_')) return 'unknown-host';
  return /CERT|TLS|SSL|SIGNATURE|EPROTO/.test(code) ? 'tls' : 'connection';
}

/**
 * One request, which follows no redirect and reads no body. The agent checks the address that the socket is about to
 * connect to, so a name cannot pass a check and then resolve to something else.
 */
export function post({ url, headers, body, mayBePrivate, signal }: Post): Promise<Outcome> {
  return new Promise<Outcome>((resolve, reject) => {
    const target = new URL(url);
    const agent = !mayBePrivate && useAgent(target.href);
    const request = target.protocol === 'https:' ? httpsRequest : httpRequest;
    request(target, { method: 'POST', headers, agent, signal }, (response) => {
      resolve(outcomeOf(response));
      response.destroy();
    })
      .on('error', reject)
      // An answer that switches protocols closes the request with neither a response nor an error.
      .on('close', () => reject(new Error('The connection closed.')))
      .end(body);
  }).catch((error: NodeJS.ErrnoException) => ({ answer: null, failure: failureOf(error), restSeconds: 0 }));
}
