import type { ReportCategory } from '@bluffhouse/contracts';

/** `label` is what a reporter picks; `reason` is what staff are offered to tell the offender. */
export const CATEGORIES: Record<ReportCategory, { label: string; reason: string }> = {
  abuse: { label: 'Insults or bullying', reason: 'Insults and bullying are not welcome here.' },
  hate: { label: 'Hate', reason: 'Hateful language is not welcome here.' },
  sexual: { label: 'Sexual content', reason: 'Keep sexual content away from the table.' },
  private: { label: 'Private details', reason: 'Do not share other people’s private details.' },
  spam: { label: 'Spam', reason: 'Do not spam or advertise.' },
  'shared-hands': { label: 'Sharing secrets', reason: 'Sharing hands or secrets with another player is cheating.' },
  'thrown-games': { label: 'Losing on purpose', reason: 'Losing on purpose to lift a rating is cheating.' },
  'several-accounts': { label: 'Several accounts', reason: 'Playing several accounts at once is cheating.' },
  other: { label: 'Something else', reason: 'That breaks the rules of the house.' },
};

export const ALL_CATEGORIES = Object.keys(CATEGORIES) as ReportCategory[];
