import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { NewAccountForm } from '../../../admin/accounts/new-account';
import { AdminHeading } from '../../../admin/shell/heading';

export const metadata: Metadata = { title: 'New account' };

export default function NewAccountPage(): ReactNode {
  return (
    <>
      <AdminHeading title="New account" lead="For a member of staff, or for anyone while sign-up is closed." />
      <NewAccountForm />
    </>
  );
}
