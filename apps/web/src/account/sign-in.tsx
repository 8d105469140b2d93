'use client';

import { SECOND_FACTOR_NEEDED } from '@bluffhouse/contracts';
import { useQuery } from '@tanstack/react-query';
import { TriangleAlert } from 'lucide-react';
import Link from 'next/link';
import { usePathname, useSearchParams } from 'next/navigation';
import { Suspense, useState, type ReactNode } from 'react';
import { api } from '../api/client';
import { accountQueries, tableQueries } from '../api/queries';
import { queryClient } from '../api/query-client';
import { codeOf } from '../lib/errors';
import { plural } from '../lib/words';
import { authPath, isAuthPage, returnPath } from '../session/return-path';
import { useSession } from '../session/session';
import { useHere } from '../session/sign-in-link';
import { useCanSignUp, useSiteAccess } from '../session/use-site-access';
import { Notice } from '../ui/notice';
import { Submit } from '../ui/submit';
import { notify } from '../ui/toasts';
import { useForm } from '../ui/use-form';
import { AuthFrame } from './auth-frame';
import { CodeField, PasswordField, UsernameField } from './fields';
import { ProviderButton } from './provider-button';
import { judgeWeak } from './use-is-weak';
import { useReturn } from './use-return';

/** Signing in ends the browser's earlier session, and a guest has no other. */
export function GuestWarning({ name, offersSignUp }: { name: string; offersSignUp?: boolean }): ReactNode {
  const signUp = useCanSignUp() && offersSignUp;
  const seats = useQuery(tableQueries.mine).data?.length ?? 0;
  return (
    <Notice icon={TriangleAlert}>
      You are the guest <bdi className="font-semibold">{name}</bdi>. Signing in leaves that guest’s games behind for
      good
      {seats > 0 && `, with ${plural(seats, 'seat')} at a table`}.{signUp && ' To keep them, sign up instead.'}
    </Notice>
  );
}

interface SignInFormProps {
  username?: string;
  onSignedIn: () => Promise<unknown>;
}

/** A member of staff may have been given their password by someone else, and never have seen a warning. */
async function warnStaffOfWeak(password: string): Promise<void> {
  const { role, username } = queryClient.getQueryData(accountQueries.profile.queryKey) ?? {};
  if (!username || role === 'player' || !(await judgeWeak(password, username))) return;
  notify('Your password is easy to guess. Change it on your account page.', 'error');
}

function LostPasswordLink(): ReactNode {
  const next = useSearchParams().get('next');
  const here = useHere();
  const href = authPath('lost-password', returnPath(isAuthPage(usePathname()) ? next : here));
  return (
    <Link href={href} prefetch={false} className="link">
      Lost your password?
    </Link>
  );
}

export function SignInForm({ username = '', onSignedIn }: SignInFormProps): ReactNode {
  const { profile } = useSession();
  const { oidc } = useSiteAccess();
  const [needsCode, setNeedsCode] = useState(false);
  const form = useForm({ username, password: '', code: '' }, async (values) => {
    try {
      await api().account.signIn(values);
    } catch (error) {
      if (needsCode || codeOf(error) !== SECOND_FACTOR_NEEDED) throw error;
      return setNeedsCode(true);
    }
    await onSignedIn();
    void warnStaffOfWeak(values.password);
  });
  const lost = (
    <Suspense>
      <LostPasswordLink />
    </Suspense>
  );
  return (
    <>
      <ProviderButton withOr />
      <form {...form.props} className="grid gap-4">
        {profile?.username === null && <GuestWarning name={profile.name} offersSignUp />}
        <UsernameField {...form.field('username')} />
        <PasswordField {...form.field('password')} />
        {needsCode && <CodeField autoFocus required={false} {...form.field('code')} />}
        <Submit of={form} size="lg" tone={oidc ? 'felt' : 'brass'}>
          Sign in
        </Submit>
        <p className="text-center text-sm">{lost}</p>
      </form>
    </>
  );
}

/** The way in for someone without an account, or whom to ask for one. */
export function NoAccountYet({ next }: { next: string }): ReactNode {
  const { profile } = useSession();
  if (!useCanSignUp()) return 'No account? Ask whoever runs this site.';
  return (
    <>
      No account yet?{' '}
      <Link href={authPath('sign-up', next)} prefetch={false} className="link">
        {profile?.username === null ? 'Keep your history' : 'Sign up'}
      </Link>
    </>
  );
}

export function SignIn(): ReactNode {
  const { profile } = useSession();
  const { next, goBack } = useReturn();
  return (
    <AuthFrame
      eyebrow="Sign in"
      title="Welcome back"
      lead="Your games, on any device."
      aside={<NoAccountYet next={next} />}
    >
      {profile?.username && (
        <Notice>
          You are signed in as <bdi className="font-semibold">{profile.name}</bdi>.{' '}
          <Link href={next} prefetch={false} className="link">
            Carry on
          </Link>
        </Notice>
      )}
      <SignInForm onSignedIn={() => goBack('You are signed in.')} />
    </AuthFrame>
  );
}
