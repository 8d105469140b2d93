import type { ReactNode } from 'react';
import { useSession } from '../session/session';
import { SignInLink } from '../session/sign-in-link';
import { DeadEnd } from '../site/dead-end';
import { Loading } from '../ui/spinner';

export function PlayerOnly({ children }: { children: ReactNode }): ReactNode {
  const { profile, loading, failure } = useSession();
  if (loading) return <Loading />;
  if (profile || failure) return children;
  return (
    <DeadEnd title="Who is asking?" action={<SignInLink />}>
      A case is shown only to those who played its game. Sign in, or use the device that you played on.
    </DeadEnd>
  );
}
