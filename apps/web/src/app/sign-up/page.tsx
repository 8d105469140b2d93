import type { Metadata } from 'next';
import { Suspense, type ReactNode } from 'react';
import { SignUp } from '../../account/sign-up';
import { Page } from '../../site/page';

export const metadata: Metadata = { title: 'Sign up' };

export default function SignUpPage(): ReactNode {
  return (
    <Page width="wide">
      <Suspense>
        <SignUp />
      </Suspense>
    </Page>
  );
}
