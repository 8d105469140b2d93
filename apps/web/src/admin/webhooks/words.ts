import type { Delivery, DeliveryFailure, FeedType, Webhook, WebhookFormat } from '@bluffhouse/contracts';
import { capitalised } from '../../lib/words';

export const FORMAT_NAMES: Record<WebhookFormat, string> = { standard: 'Program', discord: 'Discord', slack: 'Slack' };

/** Such as "Game finished". */
export const typeName = (type: string): string =>
  type === 'webhook.test' ? 'Test' : capitalised(type.replaceAll('.', ' '));

export const typesInWords = (types: readonly FeedType[] | null): string =>
  types ? types.map(typeName).join(' · ') : 'Everything';

/** The rest of a chat service's address lets anyone post, so a screen does not show it. */
export const hostOf = ({ url }: Pick<Webhook, 'url'>): string => new URL(url).host;

/** The format that an address is known to need. */
export function formatFor(url: string): WebhookFormat | undefined {
  if (/^\s*https:\/\/(\w+\.)?discord(app)?\.com\//i.test(url)) return 'discord';
  return /^\s*https:\/\/hooks\.slack\.com\//i.test(url) ? 'slack' : undefined;
}

const FAILURES: Record<Exclude<DeliveryFailure, 'status'>, string> = {
  redirect: 'It redirects, which is not followed. Use the final address.',
  timeout: 'It did not answer in time.',
  'private-address': 'The address is private. The setting WEBHOOK_PRIVATE_ADDRESSES=on allows that.',
  'unknown-host': 'No such host was found.',
  tls: 'No secure connection could be made. Check its certificate.',
  connection: 'The connection was refused or broken.',
};

export function outcomeOf({ attempts, answer, failure }: Delivery): string {
  if (attempts === 0) return 'Not tried yet.';
  return failure && failure !== 'status' ? FAILURES[failure] : `It answered ${answer}.`;
}
