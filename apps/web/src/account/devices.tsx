'use client';

import type { SessionSummary } from '@bluffhouse/contracts';
import { useQuery } from '@tanstack/react-query';
import { Monitor, Smartphone, Terminal, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../api/client';
import { accountQueries } from '../api/queries';
import { invalidate } from '../api/query-client';
import { Badge } from '../ui/badge';
import { Button } from '../ui/button';
import { Loaded } from '../ui/loaded';
import { notify } from '../ui/toasts';
import { useAction } from '../ui/use-action';
import { When } from '../ui/when';
import { AccountSection } from './section';

const ICONS: readonly (readonly [RegExp, LucideIcon])[] = [
  [/iPhone|iPad|Android/, Smartphone],
  [/curl|program/, Terminal],
];

function Device({ session, onRevoke }: { session: SessionSummary; onRevoke: () => void }): ReactNode {
  const { device, createdAt, lastUsedAt, current } = session;
  const [, Icon = Monitor] = ICONS.find(([sign]) => sign.test(device)) ?? [];
  return (
    <li className="well grid grid-cols-[auto_1fr_auto] items-center gap-x-2.5 gap-y-1.5 p-3">
      <Icon aria-hidden className="size-5 text-brass-300" />
      <p className="leading-tight font-medium">{device}</p>
      {current ? (
        <Badge tone="mint">This device</Badge>
      ) : (
        <Button tone="felt" size="sm" aria-label={`Sign out ${device}`} onClick={onRevoke}>
          Sign out
        </Button>
      )}
      <p className="col-span-2 col-start-2 flex flex-wrap gap-x-4 text-sm text-muted">
        <span>
          Signed in <When at={createdAt} />
        </span>
        <span>
          {current ? (
            'In use now'
          ) : (
            <>
              Last used <When at={lastUsedAt} />
            </>
          )}
        </span>
      </p>
    </li>
  );
}

export function DevicesSection(): ReactNode {
  const devices = useQuery(accountQueries.devices);
  const { run } = useAction();
  const revoke = (request: () => Promise<void>, done: string): void =>
    run(async () => {
      await request();
      invalidate(accountQueries.devices);
      notify(done, 'success');
    });
  return (
    <AccountSection title="Devices" lead="Where you are signed in. Sign out any that you do not know.">
      <Loaded query={devices}>
        {(sessions) => (
          <>
            <ul className="grid grid-cols-1 gap-2">
              {sessions.map((session) => (
                <Device
                  key={session.id}
                  session={session}
                  onRevoke={() =>
                    revoke(() => api().account.revokeSession(session.id), `${session.device} is signed out.`)
                  }
                />
              ))}
            </ul>
            {sessions.length > 2 && (
              <Button
                tone="felt"
                className="sm:justify-self-start"
                onClick={() => revoke(() => api().account.revokeOtherSessions(), 'All other devices are signed out.')}
              >
                Sign out all others
              </Button>
            )}
          </>
        )}
      </Loaded>
    </AccountSection>
  );
}
