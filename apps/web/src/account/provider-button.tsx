'use client';

import { LogIn } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../api/client';
import { readStored, writeStored } from '../lib/storage';
import { isAuthPage, returnPath } from '../session/return-path';
import { useSite } from '../session/use-site';
import { Button } from '../ui/button';
import { Notice } from '../ui/notice';
import { useForm } from '../ui/use-form';

const NEXT_KEY = 'sign-in-next';

/** Where the last sign-in through the provider was to lead, for another try after it has failed. */
export function lastDestination(): string {
  const stored = readStored(NEXT_KEY);
  return returnPath(typeof stored === 'string' ? stored : null);
}

async function leaveForProvider(): Promise<void> {
  const { pathname, search } = location;
  const next = returnPath(isAuthPage(pathname) ? new URLSearchParams(search).get('next') : pathname + search);
  const { url } = await api().signIn.startOidc({ next });
  writeStored(NEXT_KEY, next);
  location.assign(url);
}

/** Signs in through the site's provider, if it has one, and comes back to this page. It is a form of its own. */
export function ProviderButton({ withOr }: { withOr?: boolean }): ReactNode {
  const oidc = useSite()?.oidc;
  const form = useForm({}, leaveForProvider);
  if (!oidc) return null;
  return (
    <form {...form.props} className="grid grid-cols-1 gap-4">
      <Button type="submit" size="lg" icon={LogIn} busy={form.busy} className="py-2 wrap-anywhere">
        Continue with {oidc.name}
      </Button>
      {form.failure && <Notice tone="error">{form.failure}</Notice>}
      {withOr && (
        <p className="flex items-center gap-3 text-sm text-muted before:h-px before:flex-1 before:bg-line after:h-px after:flex-1 after:bg-line">
          or with a password
        </p>
      )}
    </form>
  );
}
