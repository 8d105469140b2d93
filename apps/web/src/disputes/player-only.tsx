import type { ReactNode } from 'react';
import { useSession } from '../session/session';
import { SignInLink } from '../session/sign-in-link';
import { DeadEnd } from '../site/dead-end';
import { Loading } from '../ui/spinner';

interface PlayerOnlyProps {
  why?: string;
  children: ReactNode;
}

export function PlayerOnly({
  why = 'A case is shown only to those who played its game.',
  children,
}: PlayerOnlyProps): ReactNode {
  const { profile, loading, failure } = useSession();
  if (loading) return <Loading />;
  if (profile || failure) return children;
  return (
    <DeadEnd title="Who is asking?" action={<SignInLink />}>
      {why} Sign in, or use the device that you played on.
    </DeadEnd>
  );
}
