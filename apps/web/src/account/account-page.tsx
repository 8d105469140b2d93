'use client';

import type { Profile } from '@bluffhouse/contracts';
import { LogOut } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { api } from '../api/client';
import { capitalised } from '../lib/words';
import { authPath } from '../session/return-path';
import { useSession } from '../session/session';
import { useCanSignUp, useSiteAccess } from '../session/use-site-access';
import { DeadEnd } from '../site/dead-end';
import { Avatar } from '../ui/avatar';
import { Badge } from '../ui/badge';
import { Button, ButtonLink } from '../ui/button';
import { Confirm } from '../ui/sheet';
import { Loading } from '../ui/spinner';
import { useAction } from '../ui/use-action';
import { AuthFrame } from './auth-frame';
import { BlockedSection } from './blocked-players';
import { BotsSection } from './bots';
import { DevicesSection } from './devices';
import { MutesSection } from './mutes';
import { PrivacySections } from './privacy-sections';
import { NameSection } from './profile-forms';
import { AccountSection } from './section';
import { NoAccountYet, SignInForm } from './sign-in';
import { SignInSections } from './sign-in-sections';
import { TablemateSwitches } from './tablemate-switches';

const HERE = '/account/';

export function AccountPage(): ReactNode {
  const { profile, loading, failure, refresh } = useSession();
  if (profile) return <Account key={profile.playerId} profile={profile} />;
  if (loading) return <Loading />;
  if (failure) return <DeadEnd title="We cannot reach your account">{failure}</DeadEnd>;
  return (
    <AuthFrame
      eyebrow="Your account"
      title="You are signed out"
      lead="Sign in to see it."
      aside={<NoAccountYet next={HERE} />}
    >
      <SignInForm onSignedIn={refresh} />
    </AuthFrame>
  );
}

function Account({ profile }: { profile: Profile }): ReactNode {
  const { name, username, role } = profile;
  const { guests } = useSiteAccess();
  return (
    <div className="mx-auto grid w-full max-w-3xl grid-cols-1 gap-5">
      <div className="felt flex flex-wrap items-center gap-4 p-4 sm:p-6">
        <Avatar name={name} className="text-2xl sm:text-3xl" />
        <div className="min-w-0 flex-1 basis-40">
          <p className="eyebrow">Your account</p>
          <h1 className="text-2xl wrap-anywhere sm:text-3xl">
            <bdi>{name}</bdi>
          </h1>
          <p className="mt-0.5 flex flex-wrap items-center gap-x-2 text-sm wrap-anywhere">
            {username ? `Signed in as ${username}` : 'A guest, on this device only'}
            {role !== 'player' && <Badge tone="brass">{capitalised(role)}</Badge>}
          </p>
        </div>
        <SignOut isGuest={!username} />
      </div>
      {!username && <GuestSection />}
      {(username || guests) && <NameSection name={name} />}
      {(username || guests) && <TablemateSwitches />}
      {username && <SignInSections username={username} />}
      {username && <DevicesSection />}
      {(username || guests) && <MutesSection />}
      {(username || guests) && <BlockedSection />}
      {username && <BotsSection />}
      <PrivacySections />
    </div>
  );
}

function GuestSection(): ReactNode {
  const signUp = useCanSignUp();
  return (
    <AccountSection title="Keep your history" lead="Clear this browser’s cookies, and a guest’s games are gone.">
      <p>
        {signUp
          ? 'An account keeps them, brings them to any device, and lets you play rated games.'
          : 'Sign-up is closed here. Ask whoever runs this site for an account.'}
      </p>
      <div className="grid gap-3 sm:flex">
        {signUp && <ButtonLink href={authPath('sign-up', HERE)}>Create an account</ButtonLink>}
        <ButtonLink href={authPath('sign-in', HERE)} tone="felt">
          I have an account
        </ButtonLink>
      </div>
    </AccountSection>
  );
}

function SignOut({ isGuest }: { isGuest: boolean }): ReactNode {
  const { busy, run } = useAction();
  const [asking, setAsking] = useState(false);
  const signOut = (): void =>
    run(async () => {
      await api().account.signOut();
      // A new page, so that nothing of this player stays in memory on a shared device.
      location.replace('/');
    });
  return (
    <>
      <Button
        tone="felt"
        icon={LogOut}
        busy={busy}
        className="max-sm:w-full"
        onClick={isGuest ? () => setAsking(true) : signOut}
      >
        Sign out
      </Button>
      {asking && (
        <Confirm
          title="Leave your games behind?"
          action="Sign out"
          onConfirm={signOut}
          onClose={() => setAsking(false)}
        >
          A guest has no password, so you cannot come back to this guest’s seats or history.
        </Confirm>
      )}
    </>
  );
}
