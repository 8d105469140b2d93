import { Link2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../api/client';
import { useSite } from '../session/use-site';
import { Button } from '../ui/button';
import { Notice } from '../ui/notice';
import { When } from '../ui/when';
import type { MethodProps } from './proof-sheet';
import { AccountSection } from './section';

export function ProviderSection({ methods: { identity, password }, ask }: MethodProps): ReactNode {
  // A link outlasts the site's setting, and can still be undone.
  const name = useSite()?.oidc?.name ?? (identity && new URL(identity.issuer).hostname);
  if (!name) return null;
  const link = (): void =>
    ask({
      title: `Link ${name}`,
      lead: `Whoever you sign in as at ${name} can then open this account.`,
      action: 'Continue',
      make: async (proof) => location.assign((await api().signIn.startLink(proof)).url),
    });
  const unlink = (): void =>
    ask({
      title: `Unlink ${name}?`,
      lead: `You will sign in with your password.${identity?.givesRole ? ' You lose the role that it gave you.' : ''}`,
      action: 'Unlink',
      make: (proof) => api().signIn.unlink(proof),
    });
  return (
    <AccountSection title="Outside sign-in" lead={`Come in through ${name}, without a password.`}>
      {identity && (
        <Notice tone="success" icon={Link2}>
          Linked since <When at={identity.linkedAt} />.
          {identity.givesRole && ' Your role comes from it, so you sign in only there.'}
        </Notice>
      )}
      {password ? (
        <Button tone="felt" className="py-2 wrap-anywhere sm:justify-self-start" onClick={identity ? unlink : link}>
          {identity ? 'Unlink' : 'Link'} {name}
        </Button>
      ) : (
        <p className="text-sm text-muted">To unlink it, set a password first.</p>
      )}
    </AccountSection>
  );
}
