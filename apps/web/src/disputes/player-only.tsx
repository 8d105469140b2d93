import type { ReactNode } from 'react';
import { useSession } from '../session/session';
import { DeadEnd } from '../site/dead-end';
import { ButtonLink } from '../ui/button';
import { Loading } from '../ui/spinner';

export function PlayerOnly({ children }: { children: ReactNode }): ReactNode {
  const { profile, loading, failure } = useSession();
  if (loading) return <Loading />;
  if (profile || failure) return children;
  const signIn = `/sign-in/?next=${encodeURIComponent(location.pathname + location.search)}`;
  return (
    <DeadEnd title="Who is asking?" action={<ButtonLink href={signIn}>Sign in</ButtonLink>}>
      A case is shown only to those who played its game. Sign in, or use the device that you played on.
    </DeadEnd>
  );
}
