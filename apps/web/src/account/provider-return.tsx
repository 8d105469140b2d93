'use client';

import { GUEST_LEFT_BEHIND, SECOND_FACTOR_NEEDED, type OidcFinish } from '@bluffhouse/contracts';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { api } from '../api/client';
import { codeOf, messageOf, statusOf } from '../lib/errors';
import { authPath, returnPath } from '../session/return-path';
import { useSession } from '../session/session';
import { DeadEnd } from '../site/dead-end';
import { Button, ButtonLink } from '../ui/button';
import { Loading } from '../ui/spinner';
import { Submit } from '../ui/submit';
import { useForm } from '../ui/use-form';
import { AuthFrame } from './auth-frame';
import { CodeField } from './fields';
import { lastDestination } from './provider-button';
import { GuestWarning } from './sign-in';

type More = Omit<OidcFinish, 'response'>;

async function finish(more: More): Promise<void> {
  const { next } = await api().signIn.finishOidc({ response: location.search, ...more });
  // A new page, since a guest's socket ended with their session.
  location.replace(returnPath(next));
}

function CodeStep({ onFailure }: { onFailure: (error: unknown) => void }): ReactNode {
  // A guest has agreed to be left behind by now, as the server asks that first.
  const form = useForm({ code: '' }, ({ code }) =>
    finish({ code, leaveGuest: true }).catch((error: unknown) => {
      if (codeOf(error) !== 'oidc-attempt-spent') throw error;
      onFailure(error);
    }),
  );
  return (
    <AuthFrame eyebrow="Sign in" title="One more step" lead="This account has a second factor.">
      <form {...form.props} className="grid gap-4">
        <CodeField autoFocus {...form.field('code')} />
        <Submit of={form} size="lg">
          Sign in
        </Submit>
      </form>
    </AuthFrame>
  );
}

/** Where the provider sends the browser back. The address is kept until the end, so that a reload goes on from here. */
export function ProviderReturn(): ReactNode {
  const { profile, loading } = useSession();
  const [failure, setFailure] = useState<unknown>(null);
  const hasBegun = useRef(false);
  const goOn = (more: More = {}): void => {
    setFailure(null);
    finish(more).catch(setFailure);
  };
  useEffect(() => {
    if (loading || hasBegun.current) return;
    hasBegun.current = true;
    finish({}).catch(setFailure);
  }, [loading]);

  if (!failure) return <Loading />;
  if (codeOf(failure) === SECOND_FACTOR_NEEDED) return <CodeStep onFailure={setFailure} />;
  if (codeOf(failure) === GUEST_LEFT_BEHIND) {
    return (
      <AuthFrame eyebrow="Sign in" title="Welcome back" lead="You have an account here already.">
        {profile && <GuestWarning name={profile.name} />}
        <Button size="lg" onClick={() => goOn({ leaveGuest: true })}>
          Sign in to my account
        </Button>
        <ButtonLink href={lastDestination()} tone="felt" replace>
          Stay a guest
        </ButtonLink>
      </AuthFrame>
    );
  }
  const mayPass = codeOf(failure) === 'oidc-unreachable' || statusOf(failure) === 503;
  const wayOn = profile?.username ? (
    <ButtonLink href="/account/">Your account</ButtonLink>
  ) : (
    <ButtonLink href={authPath('sign-in', lastDestination())}>Back to signing in</ButtonLink>
  );
  return (
    <DeadEnd title="That did not work" action={mayPass ? <Button onClick={() => goOn()}>Try again</Button> : wayOn}>
      {messageOf(failure)}
    </DeadEnd>
  );
}
