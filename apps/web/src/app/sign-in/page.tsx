import type { Metadata } from 'next';
import { Suspense, type ReactNode } from 'react';
import { SignIn } from '../../account/sign-in';
import { Page } from '../../site/page';

export const metadata: Metadata = { title: 'Sign in' };

export default function SignInPage(): ReactNode {
  return (
    <Page width="wide">
      <Suspense>
        <SignIn />
      </Suspense>
    </Page>
  );
}
