import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { ResetPasswordPage } from '../../account/reset-password-page';

export const metadata: Metadata = { title: 'Choose a new password' };

export default function Page(): ReactNode {
  return <ResetPasswordPage />;
}
