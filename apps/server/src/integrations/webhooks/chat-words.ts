import { findGame } from '@bluffhouse/catalog';
import { MAX_SEATS, WHOLE_GAME, type FeedItem, type FeedItemOf, type FeedSeat } from '@bluffhouse/contracts';

export const TEST_TYPE = 'webhook.test';

/** An item of the feed, or what a test sends in its place. */
export type Sendable =
  | FeedItem
  | { readonly id: string; readonly type: typeof TEST_TYPE; readonly timestamp: string; readonly data: object };

/** Plain text, which each chat service's format escapes whole. */
export interface Words {
  readonly lines: readonly string[];
  /** The page that tells more. */
  readonly path?: string;
}

const spaced = (word: string): string => word.replaceAll('-', ' ');

function lineOf({ name, rank, ratingChange: change }: FeedSeat): string {
  const points = change === null ? '' : ` (${change < 0 ? '−' : '+'}${Math.abs(change)})`;
  return `${rank}. ${name}${points}`;
}

function rankingOf({ ranks, players }: FeedItemOf<'game.finished'>['data']): string[] {
  return ranks ? players.toSorted((a, b) => Number(a.rank) - Number(b.rank)).map(lineOf) : [];
}

/** A private game's id lets one watch it, so it is kept out of a channel. */
const replayOf = ({ visibility, gameId, status }: FeedItemOf<'game.finished'>['data']): string | undefined =>
  visibility === 'public' && status !== 'playing' ? `/replay/?id=${gameId}` : undefined;

const subjectOf = ({ round, game }: FeedItemOf<'case.opened'>['data']): string =>
  `${round === WHOLE_GAME ? '' : `round ${round} of `}a game of ${findGame(game).title}`;

export function wordsOf({ type, data }: Sendable): Words {
  switch (type) {
    case 'game.finished': {
      const heading = `${findGame(data.game).title}: ${data.rated ? 'a rated' : 'a'} game has finished`;
      return { lines: [heading, ...rankingOf(data)], path: replayOf(data) };
    }
    case 'game.closed':
      return { lines: [`${findGame(data.game).title}: a game has ended with no result`], path: replayOf(data) };
    case 'ruling.made': {
      const heading = `${data.supersedes ? 'Final ruling' : 'Ruling'} on ${subjectOf(data)}: ${spaced(data.outcome)}`;
      return { lines: [heading, ...rankingOf(data)], path: replayOf(data) };
    }
    case 'tournament.finished':
    case 'tournament.rescored': {
      const what = type === 'tournament.finished' ? 'has finished' : 'has new standings after a ruling';
      const heading = `${findGame(data.game).title}: a tournament of ${data.players.length} ${what}`;
      const top = data.players.slice(0, MAX_SEATS).map(({ rank, name, points }) => `${rank}. ${name} (${points})`);
      const path = data.visibility === 'public' ? `/tournament/?id=${data.tournamentId}` : undefined;
      return { lines: [heading, ...top], path };
    }
    case 'tournament.cancelled':
      return { lines: [`${findGame(data.game).title}: a tournament was cancelled`] };
    case 'case.opened':
    case 'case.appealed': {
      const what = type === 'case.opened' ? 'A case' : 'An appeal';
      return { lines: [`${what} is waiting, on ${subjectOf(data)}`], path: `/admin/case/?id=${data.caseId}` };
    }
    case 'report.opened':
    case 'report.closed': {
      const state = type === 'report.opened' ? 'is waiting' : `was ${data.status}`;
      return { lines: [`A report ${state}: ${spaced(data.kind)}`], path: `/admin/reports/?id=${data.reportId}` };
    }
    // A flag's id is made from its players' ids, so it is kept out too.
    case 'flag.raised':
      return { lines: [`A fair-play flag is waiting: ${spaced(data.kind)}`], path: '/admin/fair-play/' };
    case 'flag.cleared':
      return { lines: [`A fair-play flag was cleared: ${spaced(data.kind)}`] };
    case 'player.erased':
      return { lines: ['A player was erased'] };
    case TEST_TYPE:
      return { lines: ['This is a test from Bluffhouse. The webhook works.'] };
  }
}
