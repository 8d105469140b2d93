import type { OwnSanction } from '@bluffhouse/contracts';
import { LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { PrivacySections } from '../account/privacy-sections';
import { api } from '../api/client';
import { useSession } from '../session/session';
import { Page } from '../site/page';
import { Button } from '../ui/button';
import { useAction } from '../ui/use-action';
import { ConflictMark } from './conflict-mark';
import { Quote } from './quote';
import { Term } from './term';

export function BannedPage({ ban }: { ban: OwnSanction }): ReactNode {
  const { profile } = useSession();
  const { busy, run } = useAction();
  const lead = (
    <>
      A moderator has shut you out of the house <Term endsAt={ban.endsAt} />.
    </>
  );
  return (
    <Page title="You are banned" lead={lead}>
      <Quote className="text-lg">{ban.reason}</Quote>
      <ConflictMark sanction={ban} />
      <PrivacySections />
      {profile?.username && (
        <Button
          tone="ghost"
          icon={LogOut}
          busy={busy}
          onClick={() =>
            run(() =>
              api()
                .account.signOut()
                .then(() => location.replace('/')),
            )
          }
        >
          Sign out, until the ban ends
        </Button>
      )}
    </Page>
  );
}
