import type { InboxItem, InboxItemOf, InboxKind, NamedPlayer, ReportStatus } from '@bluffhouse/contracts';
import { Flag, Gavel, MessageCircleQuestion, Scale, ShieldAlert, ShieldCheck, Undo2 } from 'lucide-react';
import type { LucideIcon } from 'lucide-react';
import { gameTitle } from '../games/registry';
import { dateAndTime, listOfNames, plural, signed } from '../lib/words';
import { SANCTION_TITLES } from '../moderation/sanction-words';

export interface Wording {
  readonly icon: LucideIcon;
  readonly tone: 'plain' | 'good' | 'bad';
  readonly title: string;
  readonly detail?: string;
  readonly link?: { readonly href: string; readonly label: string };
}

const STEPS = { dispute: 'disputed a round', reply: 'wrote in a case', appeal: 'appealed a ruling' };

const OUTCOMES: Readonly<Record<string, string>> = {
  dismiss: 'the game stands',
  disqualify: 'another player is disqualified',
  'void-game': 'the game is void',
};

export const REPORT_OUTCOMES: Record<ReportStatus, string> = {
  open: 'A moderator will look at it.',
  resolved: 'A moderator has dealt with it. Thank you.',
  dismissed: 'A moderator looked into it, and found nothing to act on.',
};

/** Such as "cheating by Ann and Bob", or "Ann’s name". */
export function whatWasReported(kind: string, players: readonly NamedPlayer[]): string {
  if (players.length === 0) return 'a moderator’s note';
  if (kind === 'cheating') return `cheating by ${listOfNames(players)}`;
  return `${listOfNames(players)}’s ${kind === 'chat' ? 'chat line' : kind}`;
}

function inCase(
  facts: { caseId: string; game: string; round: number },
  label: string,
): Pick<Wording, 'detail' | 'link'> {
  const { caseId, game, round } = facts;
  return {
    detail: round > 0 ? `${gameTitle(game)}, round ${round}.` : `${gameTitle(game)}.`,
    link: { href: `/case/?id=${caseId}`, label },
  };
}

const WORDINGS: { [Kind in InboxKind]: (item: InboxItemOf<Kind>) => Wording } = {
  dispute: ({ about, facts }) => ({
    icon: Scale,
    tone: 'plain',
    title: `${listOfNames(about)} ${STEPS[facts.step]}`,
    ...inCase(facts, 'See the case'),
  }),

  question: ({ facts }) => ({
    icon: MessageCircleQuestion,
    tone: 'plain',
    title: facts.messageId ? 'A moderator has a question' : 'A moderator is looking into your game',
    ...inCase(facts, facts.messageId ? 'Answer in the case' : 'See the case'),
  }),

  ruling: ({ facts }) => {
    const { outcome, onAppeal, disqualified } = facts;
    const result = disqualified ? 'you are disqualified' : (OUTCOMES[outcome] ?? 'a round is scored again');
    return {
      icon: Gavel,
      tone: disqualified ? 'bad' : 'plain',
      title: `${onAppeal ? 'Ruling on appeal' : 'Ruling'}: ${result}`,
      ...inCase(facts, 'See the case'),
    };
  },

  refund: ({ facts: { games, ratings, undone } }) => {
    const moved = ratings.filter(({ points }) => points !== 0);
    const gained = moved.reduce((sum, { points }) => sum + points, 0);
    const fate = undone ? `${games === 1 ? 'counts' : 'count'} again` : `${games === 1 ? 'was' : 'were'} voided`;
    const said = `${plural(games, 'game')} of yours ${fate}`;
    const changes = moved.map(({ game, points }) => `Your ${gameTitle(game)} rating: ${signed(points)}.`);
    return {
      icon: Undo2,
      tone: gained === 0 ? 'plain' : gained > 0 ? 'good' : 'bad',
      title: gained > 0 && !undone ? `A refund: ${said}` : said,
      detail: changes.join(' ') || 'Your rating is unchanged.',
      link: { href: '/cases/', label: 'See your cases' },
    };
  },

  sanction: ({ facts: { sanction, endsAt, undone } }) => {
    const titles = SANCTION_TITLES[sanction];
    if (undone) return { icon: ShieldCheck, tone: 'good', title: titles.undone, detail: 'The reason had been:' };
    const lasts = sanction === 'warn' || sanction === 'hide' ? undefined : 'For good.';
    return {
      icon: ShieldAlert,
      tone: 'bad',
      title: titles.given,
      detail: endsAt ? `Until ${dateAndTime(endsAt)}.` : lasts,
    };
  },

  report: ({ about, facts: { subject, status } }) => ({
    icon: Flag,
    tone: status === 'resolved' ? 'good' : 'plain',
    title: `Your report of ${whatWasReported(subject, about)}`,
    detail: status === 'open' ? 'A moderator is looking at it again.' : REPORT_OUTCOMES[status],
    link: { href: '/reports/', label: 'See your reports' },
  }),
};

/** Undefined for a kind that is newer than this page. */
export const wordingOf = (item: InboxItem): Wording | undefined =>
  (WORDINGS[item.kind] as ((item: InboxItem) => Wording) | undefined)?.(item);
