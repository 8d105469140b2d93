import { WHOLE_GAME } from '@bluffhouse/contracts';
import type { InboxItem, InboxItemOf, InboxKind, NamedPlayer, ReportStatus } from '@bluffhouse/contracts';
import { Flag, Gavel, Mail, MessageCircleQuestion, Scale, ShieldAlert, ShieldCheck, Trophy, Undo2 } from 'lucide-react';
import type { LucideIcon } from 'lucide-react';
import { casePath } from '../disputes/words';
import { gameTitle } from '../games/registry';
import { dateAndTime, listOfNames, ordinal, plural, signed } from '../lib/words';
import { SANCTION_TITLES } from '../moderation/sanction-words';
import { tournamentPath } from '../tournament-parts/paths';

export interface Wording {
  readonly icon: LucideIcon;
  readonly tone: 'plain' | 'good' | 'bad';
  readonly title: string;
  readonly detail?: string;
  readonly link?: { readonly href: string; readonly label: string };
}

const STEPS = { dispute: 'disputed a round', reply: 'wrote in a case', appeal: 'appealed a ruling' };

const OUTCOMES: Readonly<Record<string, string>> = {
  dismiss: 'it stands as it was played',
  disqualify: 'someone else is disqualified',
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
  return `${listOfNames(players)}’s ${kind === 'chat' ? 'chat line' : kind.replace('-', ' ')}`;
}

const toneOf = (points: number): Wording['tone'] => (points === 0 ? 'plain' : points > 0 ? 'good' : 'bad');

const ratingMoved = (game: string, points: number): string => `Your ${gameTitle(game)} rating: ${signed(points)}.`;

function inCase(
  facts: Omit<InboxItemOf<'question'>['facts'], 'messageId'>,
  label = 'See the case',
  points = 0,
): Pick<Wording, 'detail' | 'link'> {
  const { caseId, game, round } = facts;
  const where = round === WHOLE_GAME ? `${gameTitle(game)}.` : `${gameTitle(game)}, round ${round}.`;
  return { detail: points ? `${where} ${ratingMoved(game, points)}` : where, link: { href: casePath(caseId), label } };
}

function tournamentNews({ step, rank, players, reason }: InboxItemOf<'tournament'>['facts']): Omit<Wording, 'icon'> {
  const place = `${ordinal(rank ?? 0)} place of ${players}`;
  switch (step) {
    case 'started':
      return { tone: 'plain', title: 'Your tournament has started' };
    case 'finished':
      return { tone: rank === 1 ? 'good' : 'plain', title: `Your tournament is over: you took ${place}` };
    case 'rescored':
      return { tone: 'plain', title: `After a ruling, you take ${place} in a tournament` };
    case 'withdrawn':
      return reason === 'no-show'
        ? {
            tone: 'bad',
            title: 'You missed your game, and were withdrawn',
            detail: 'You can return for the next round.',
          }
        : { tone: 'bad', title: `The director ${reason === 'barred' ? 'removed' : 'withdrew'} you from a tournament` };
    case 'cancelled':
      return {
        tone: 'bad',
        title: reason === 'staff' ? 'A moderator ended your tournament' : 'Your tournament is off',
      };
  }
}

const WORDINGS: { [Kind in InboxKind]: (item: InboxItemOf<Kind>) => Wording } = {
  dispute: ({ about, facts }) => ({
    icon: Scale,
    tone: 'plain',
    title: `${listOfNames(about)} ${STEPS[facts.step]}`,
    ...inCase(facts),
  }),

  question: ({ facts }) => ({
    icon: MessageCircleQuestion,
    tone: 'plain',
    title: 'A moderator has a question about your game',
    ...inCase(facts, 'Answer in the case'),
  }),

  ruling: ({ facts }) => {
    const { outcome, onAppeal, disqualified, points = 0 } = facts;
    const result = disqualified ? 'you are disqualified' : (OUTCOMES[outcome] ?? 'a round is scored again');
    return {
      icon: Gavel,
      tone: disqualified ? 'bad' : toneOf(points),
      title: `${onAppeal ? 'Ruling on appeal' : 'Ruling'}: ${result}`,
      ...inCase(facts, 'See the case', points),
    };
  },

  refund: ({ facts: { caseId, games, ratings, undone } }) => {
    const moved = ratings.filter(({ points }) => points !== 0);
    const gained = moved.reduce((sum, { points }) => sum + points, 0);
    const fate = undone ? `${games === 1 ? 'counts' : 'count'} again` : `${games === 1 ? 'was' : 'were'} voided`;
    const said = `${plural(games, 'game')} of yours ${fate}`;
    const changes = moved.map(({ game, points }) => ratingMoved(game, points));
    return {
      icon: Undo2,
      tone: toneOf(gained),
      title: gained > 0 && !undone ? `A refund: ${said}` : said,
      detail: changes.join(' ') || 'Your rating is unchanged.',
      link: { href: casePath(caseId), label: 'See the case' },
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

  tournament: ({ facts }) => ({
    icon: Trophy,
    ...tournamentNews(facts),
    link: { href: tournamentPath({ id: facts.tournamentId }), label: 'See the tournament' },
  }),

  invitation: ({ about, facts: { game, gameId, code } }) => ({
    icon: Mail,
    tone: 'good',
    title: `${listOfNames(about)} invited you to ${gameTitle(game)}`,
    link: { href: `/table/?code=${code}&id=${gameId}`, label: 'Go to the table' },
  }),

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
