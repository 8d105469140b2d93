import { LINKS_KEPT_DAYS } from '@bluffhouse/contracts';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { AccountSection } from './section';

export function PrivacyNotes(): ReactNode {
  return (
    <>
      <AccountSection title="You and your games" lead="Until you erase them.">
        <p>
          Your name, your games and what you write are kept. An account also has a username, and a hash of its password.
          If you set them up, so are the key of your second factor, hashes of your recovery codes, and the id by which
          an outside sign-in knows you. Nobody asks for your email address, and no page loads anything from another
          site.
        </p>
        <p>
          Whoever runs the site can have results, with the players’ names, sent to their own programs and chat channels.
        </p>
        <p>
          Those who have played with you in the last month see when you are online, and can invite you. Your account
          page has a switch for each.
        </p>
      </AccountSection>
      <AccountSection title="Your browser and network" lead={`For ${LINKS_KEPT_DAYS} days after their last use.`}>
        <p>
          <strong>Your network address is not stored.</strong> To notice one person behind several accounts, the site
          keeps a keyed hash of it, and one of a cookie that tells this browser from others. Such a hash is a code that
          shows whether two are the same, and means nothing without this site’s key.
        </p>
        <p>
          Staff see which players have used the same browser or network, and never the hashes. Other players see none of
          it. Sharing a network, as at a party, is not held against you by itself.
        </p>
        <p>Another cookie keeps you signed in, and an outside sign-in sets a third for half an hour.</p>
      </AccountSection>
      <AccountSection title="Erasing yourself" lead="At any time.">
        <p>
          On{' '}
          <Link href="/account/" prefetch={false} className="link">
            your account page
          </Link>{' '}
          you can download your data, or erase your name and all that you wrote. Your games stay for the others, under
          “Former player”, and so does the fact that a report about you was open.
        </p>
        <p>
          If you are banned, keyed hashes of your username, outside sign-in and browsers stay until the ban ends, and
          for a year at most. No new player can take that username or start in those browsers. Anyone else’s account
          still works there.
        </p>
      </AccountSection>
    </>
  );
}
