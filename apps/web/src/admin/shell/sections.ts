import {
  DatabaseZap,
  Dices,
  Flag,
  Gauge,
  Megaphone,
  Scale,
  ScanEye,
  ScrollText,
  Store,
  Trophy,
  UserPlus,
  Users,
  Webhook,
  type LucideIcon,
} from 'lucide-react';
import { caseQueries, fairPlayQueries, moderationQueries } from '../../api/queries';

export interface Section {
  readonly label: string;
  readonly href: string;
  readonly icon: LucideIcon;
  /** Other pages that belong to this section. */
  readonly alsoAt?: readonly string[];
  readonly adminsOnly?: boolean;
  /** It is about the site itself, and is reached through the menu. */
  readonly isUpkeep?: boolean;
  /** How many things wait here. It is asked every few seconds, and shown beside the label. */
  readonly count?: typeof caseQueries.waitingCount;
}

/** The staff's navigation, one line for each section. */
export const SECTIONS: readonly Section[] = [
  { label: 'Overview', href: '/admin/', icon: Gauge },
  { label: 'Games', href: '/admin/games/', icon: Dices, alsoAt: ['/admin/replay/'] },
  {
    label: 'Cases',
    href: '/admin/cases/',
    icon: Scale,
    alsoAt: ['/admin/case/', '/admin/voided/'],
    count: caseQueries.waitingCount,
  },
  { label: 'Reports', href: '/admin/reports/', icon: Flag, count: moderationQueries.openCount },
  { label: 'Fair play', href: '/admin/fair-play/', icon: ScanEye, count: fairPlayQueries.openCount },
  { label: 'Players', href: '/admin/players/', icon: Users },
  { label: 'Tournaments', href: '/admin/tournaments/', icon: Trophy },
  { label: 'Log', href: '/admin/log/', icon: ScrollText },
  { label: 'Projections', href: '/admin/projections/', icon: DatabaseZap, isUpkeep: true },
  { label: 'Notice', href: '/admin/notice/', icon: Megaphone, adminsOnly: true, isUpkeep: true },
  { label: 'Integrations', href: '/admin/integrations/', icon: Webhook, adminsOnly: true, isUpkeep: true },
  { label: 'Site', href: '/admin/site/', icon: Store, adminsOnly: true, isUpkeep: true },
  { label: 'New account', href: '/admin/accounts/', icon: UserPlus, adminsOnly: true, isUpkeep: true },
];
