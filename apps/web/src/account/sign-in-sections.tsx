'use client';

import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { api } from '../api/client';
import { signInQueries } from '../api/sign-in-queries';
import { Button } from '../ui/button';
import { Loaded } from '../ui/loaded';
import { notify } from '../ui/toasts';
import { PasswordSection } from './profile-forms';
import { ProofSheet, type Change, type MethodProps } from './proof-sheet';
import { ProviderSection } from './provider-link';
import { RecoverySection } from './recovery-codes';
import { SecondFactorSection } from './second-factor';
import { AccountSection } from './section';

function NoPasswordSection({ ask, username }: Pick<MethodProps, 'ask'> & { username: string }): ReactNode {
  const setOne = (): void =>
    ask({
      title: 'Set a password',
      lead: `You can then sign in as ${username} with it too.`,
      action: 'Set the password',
      asksNewPassword: true,
      make: async ({ code }, newPassword) => {
        await api().signIn.setFirstPassword({ newPassword, code });
        notify('Your password is set.', 'success');
      },
    });
  return (
    <AccountSection title="Password" lead="You have none, and need none.">
      <Button tone="felt" className="sm:justify-self-start" onClick={setOne}>
        Set a password
      </Button>
    </AccountSection>
  );
}

/** The ways into an account. */
export function SignInSections({ username }: { username: string }): ReactNode {
  const query = useQuery(signInQueries.methods);
  const [change, ask] = useState<Change | null>(null);
  const [codes, setCodes] = useState<readonly string[] | null>(null);
  return (
    <Loaded query={query}>
      {(methods) => (
        <>
          {methods.password ? (
            <PasswordSection username={username} />
          ) : (
            <NoPasswordSection ask={ask} username={username} />
          )}
          <ProviderSection methods={methods} ask={ask} />
          <SecondFactorSection methods={methods} ask={ask} onCodes={setCodes} />
          <RecoverySection methods={methods} ask={ask} codes={codes} onCodes={setCodes} />
          {change && <ProofSheet methods={methods} change={change} onClose={() => ask(null)} />}
        </>
      )}
    </Loaded>
  );
}
