import type { WebhookFormat } from '@bluffhouse/contracts';
import { wordsOf, type Sendable } from './chat-words.js';

const ZERO_WIDTH_SPACE = '\u200b';
const DISCORD_SUPPRESS_EMBEDS = 1 << 2;
const SLACK_ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

/** Breaks up what a chat service would take for a mention, a channel, a link or an emoji, and looks the same. */
const inert = (line: string): string => line.replace(/[@#<]|[.:](?=\S)/g, `$&${ZERO_WIDTH_SPACE}`);

/** The dot after a rank is escaped too, or Discord would number a tie as a list. */
const forDiscord = (line: string): string => inert(line).replace(/[\\*_~`|<>[\]#]|(?<=^\d+)\./g, '\\$&');

const forSlack = (line: string): string => inert(line).replace(/[&<>]/g, (sign) => SLACK_ENTITIES[sign] ?? '');

/** The body of a request. A chat message has a link only if the site knows its own address. */
export function bodyOf(item: Sendable, format: WebhookFormat, publicUrl: string | undefined): string {
  if (format === 'standard') return JSON.stringify(item);
  const { lines, path } = wordsOf(item);
  const link = publicUrl && path ? [publicUrl + path] : [];
  const text = [...lines.map(format === 'discord' ? forDiscord : forSlack), ...link].join('\n');
  return JSON.stringify(
    format === 'discord'
      ? { content: text, allowed_mentions: { parse: [] }, flags: DISCORD_SUPPRESS_EMBEDS }
      : { text, mrkdwn: false, unfurl_links: false },
  );
}
