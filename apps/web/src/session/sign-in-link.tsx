'use client';

import { usePathname, useSearchParams } from 'next/navigation';
import { Suspense, type ComponentProps, type ReactNode } from 'react';
import { ButtonLink } from '../ui/button';
import { authPath } from './return-path';

type Look = Omit<ComponentProps<typeof ButtonLink>, 'href'>;

/** This page, to come back to. It needs a `Suspense` above it. */
export function useHere(): string {
  const query = useSearchParams().toString();
  return usePathname() + (query && `?${query}`);
}

function LinkFromHere(look: Look): ReactNode {
  return (
    <ButtonLink {...look} href={authPath('sign-in', useHere())}>
      Sign in
    </ButtonLink>
  );
}

export function SignInLink(look: Look): ReactNode {
  return (
    <Suspense>
      <LinkFromHere {...look} />
    </Suspense>
  );
}

/** Stands where a visitor would be asked for a name, if guests are closed out. */
export function MembersNote(): ReactNode {
  return (
    <div className="grid gap-4">
      <p className="text-muted">This is a private house: you need an account to play here.</p>
      {/* A whole new page, so that a sheet around this note does not follow. */}
      <SignInLink
        size="lg"
        onClick={(event) => {
          event.preventDefault();
          location.assign(event.currentTarget.href);
        }}
      />
    </div>
  );
}
