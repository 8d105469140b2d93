import type { Metadata } from 'next';
import { Suspense, type ReactNode } from 'react';
import { AdminShell } from '../../admin/shell/shell';
import { Loading } from '../../ui/spinner';

export const metadata: Metadata = { robots: { index: false } };

export default function AdminLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <AdminShell>
      <Suspense fallback={<Loading />}>{children}</Suspense>
    </AdminShell>
  );
}
