import { BOT_MARK, CROWD_SIZE, LINKS_KEPT_DAYS, type LinkKind, type PlayerLinks } from '@bluffhouse/contracts';
import { useQuery } from '@tanstack/react-query';
import { MonitorSmartphone, Wifi, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { fairPlayQueries } from '../../api/queries';
import { Badge } from '../../ui/badge';
import { Loaded } from '../../ui/loaded';
import { When } from '../../ui/when';
import { RecordLink } from '../moderation/links';
import { Part } from '../moderation/parts';
import { FirstFew } from './first-few';

const GROUPS: Record<LinkKind, { icon: LucideIcon; title: string; meaning: string }> = {
  device: {
    icon: MonitorSmartphone,
    title: 'In the same browser',
    meaning: 'One person, or people who share a phone or a computer.',
  },
  network: {
    icon: Wifi,
    title: 'Only on the same network',
    meaning: 'A weak sign: everyone at a party, in a home or at an office shares one.',
  },
};

function Group({ kind, links }: { kind: LinkKind; links: PlayerLinks['links'] }): ReactNode {
  const { icon: Icon, title, meaning } = GROUPS[kind];
  const all = links.filter((link) => link.kind === kind);
  if (all.length === 0) return null;
  return (
    <div className="well grid grid-cols-1 gap-2 px-3 py-2.5 text-sm">
      <div>
        <h4 className="flex items-center gap-2 font-sans font-semibold">
          <Icon aria-hidden className={kind === 'device' ? 'size-4 text-brass-300' : 'size-4 text-muted'} />
          {title}
        </h4>
        <p className="text-xs text-muted">{meaning}</p>
      </div>
      <FirstFew label={title}>
        {all.map((link) => (
          <li key={link.playerId} className="flex min-h-6 flex-wrap items-center gap-x-2 gap-y-0.5">
            <RecordLink player={link} />
            {link.username === null && !link.name.startsWith(BOT_MARK) && <Badge>Guest</Badge>}
            {link.banned && <Badge tone="ember">Banned</Badge>}
            {link.barred && <Badge tone="ember">Barred</Badge>}
            <span className="ms-auto text-xs text-muted">
              <When at={link.lastSeenAt} />
            </span>
          </li>
        ))}
      </FirstFew>
    </div>
  );
}

/** A part of a player's staff record. It fetches what it shows. */
export function AlsoSeenAs({ playerId }: { playerId: string }): ReactNode {
  return (
    <Part title="Also seen as">
      <Loaded query={useQuery(fairPlayQueries.links(playerId))}>
        {({ links, crowded }) => (
          <>
            {links.length === 0 && <p className="text-sm text-muted">Nobody, in the last {LINKS_KEPT_DAYS} days.</p>}
            <Group kind="device" links={links} />
            <Group kind="network" links={links} />
            {crowded && (
              <p className="text-xs text-muted">
                A network with more than {CROWD_SIZE} players is left out, since sharing it says nothing.
              </p>
            )}
          </>
        )}
      </Loaded>
    </Part>
  );
}
