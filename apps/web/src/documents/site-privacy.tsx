'use client';

import type { RetentionPeriods } from '@bluffhouse/contracts';
import type { ReactNode } from 'react';
import { AccountSection } from '../account/section';
import { plural } from '../lib/words';
import { useSite } from '../session/use-site';
import { Contact } from '../site/contact';

const PROMISES: Readonly<Record<keyof RetentionPeriods, (days: string) => string>> = {
  chatDays: (days) => `Chat is deleted after ${days}, unless it was reported.`,
  idleGuestDays: (days) => `A guest who stays away for ${days} is erased. An account is not.`,
  endedSessionDays: (days) => `The record of a sign-in is deleted ${days} after it has run out.`,
  unusedTextDays: (days) => `Text that never became part of a game or a report is deleted after ${days}.`,
};

/** The part of the privacy page that follows from this site's settings. */
export function SitePrivacy(): ReactNode {
  const site = useSite();
  if (!site) return null;
  const promises = Object.entries(PROMISES).flatMap(([period, promise]) => {
    const days = site.retention[period as keyof RetentionPeriods];
    return days ? [promise(plural(days, 'day'))] : [];
  });
  return (
    <>
      {site.documents.length > 0 && (
        <AccountSection title="What you accept" lead="Until you erase yourself.">
          <p>The site records which version of its terms and rules you accepted, and when.</p>
        </AccountSection>
      )}
      {promises.length > 0 && (
        <AccountSection title="What goes by itself" lead="Unless an open case or report needs it.">
          <ul className="grid list-disc gap-2 pl-5">
            {promises.map((promise) => (
              <li key={promise}>{promise}</li>
            ))}
          </ul>
        </AccountSection>
      )}
      {site.contact && (
        <AccountSection title="Questions" lead="For whoever runs this site.">
          <p>
            <Contact contact={site.contact} />
          </p>
        </AccountSection>
      )}
    </>
  );
}
