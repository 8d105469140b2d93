import { isDeepStrictEqual } from 'node:util';
import type { FeedItem } from '@bluffhouse/contracts';
import type { TableEvent } from '@bluffhouse/engine';
import type { Evidence } from './evidence.js';
import type { Spoiler } from './spoilers.js';

function factsOfItem({ type, timestamp, data }: FeedItem): string[] {
  if (type === 'game.finished') return [`the end of ${data.gameId} at ${timestamp} with ranks ${data.ranks?.join()}`];
  return type === 'ruling.made' ? [`the ruling ${data.rulingId} on ${data.gameId} at ${timestamp}`] : [];
}

function factsOfEvent({ gameId, event }: Evidence['inOrder'][number]): string[] {
  const { at } = event.metadata;
  if (event.type === 'GameFinished') {
    return [`the end of ${gameId} at ${at} with ranks ${(event as TableEvent<'GameFinished'>).data.ranks.join()}`];
  }
  if (event.type !== 'RulingMade') return [];
  return [`the ruling ${(event as TableEvent<'RulingMade'>).data.rulingId} on ${gameId} at ${at}`];
}

function* firstDifference(what: string, wanted: readonly string[], told: readonly string[]): Generator<string> {
  const at = [...wanted, undefined].findIndex((each, index) => each !== told[index]);
  if (at >= 0) yield `${what} has ${wanted[at] ?? 'nothing'} in place ${at}, and the feed ${told[at] ?? 'nothing'}`;
}

export function* feedIsLog({ told: { feed, caseIds }, inOrder, feedAfterRebuild }: Evidence): Generator<string> {
  yield* firstDifference('The log', inOrder.flatMap(factsOfEvent), feed.flatMap(factsOfItem));
  const opened = feed.flatMap(({ type, data }) => (type === 'case.opened' ? data.caseId : []));
  yield* firstDifference('The list of cases', caseIds.toSorted(), opened.toSorted());
  yield* firstDifference(
    'The rebuilt feed',
    feedAfterRebuild,
    feed.map(({ id }) => id),
  );
}

export function* allDelivered({ told: { feed, delivered } }: Evidence): Generator<string> {
  const items = new Map(feed.map((item) => [item.id, item]));
  const ids = new Set(delivered.map((message) => message?.id));
  for (const { id, type } of feed) if (!ids.has(id)) yield `${type} ${id} was never delivered`;
  for (const message of delivered) {
    if (!message) yield 'A message had a wrong signature';
    else if (!isDeepStrictEqual(message, items.get(message.id))) yield `The message ${message.id} is not in the feed`;
  }
}

const withTold =
  (change: (told: Evidence['told']) => Partial<Evidence['told']>): Spoiler =>
  ({ told }) => ({ told: { ...told, ...change(told) } });

export const FEED_SPOILERS: readonly Spoiler[] = [
  withTold(({ feed }) => ({ feed: feed.slice(1) })),
  withTold(({ feed }) => ({ feed: [...feed, ...feed.slice(-1)] })),
  withTold(({ caseIds }) => ({ caseIds: caseIds.slice(1) })),
  ({ inOrder }) => ({ inOrder: inOrder.toReversed() }),
  ({ feedAfterRebuild }) => ({ feedAfterRebuild: [...feedAfterRebuild, 'a repeat'] }),
];

export const DELIVERY_SPOILERS: readonly Spoiler[] = [
  withTold(({ feed, delivered }) => ({ delivered: delivered.filter((message) => message?.id !== feed[0]?.id) })),
  withTold(({ delivered }) => ({ delivered: [...delivered, null] })),
  withTold(({ feed }) => ({ feed: feed.slice(1) })),
];
