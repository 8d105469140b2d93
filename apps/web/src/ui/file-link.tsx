import { ProblemError } from '@bluffhouse/client';
import type { Problem } from '@bluffhouse/contracts';
import { Download } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { cx } from '../lib/cx';
import { saveFile } from '../lib/save-file';
import { Spinner } from './spinner';
import { useAction } from './use-action';

async function download(href: string): Promise<void> {
  const response = await fetch(href);
  if (!response.ok) throw new ProblemError((await response.json()) as Problem);
  const name = /filename="(.+?)"/.exec(response.headers.get('content-disposition') ?? '')?.[1];
  saveFile(await response.blob(), name ?? 'bluffhouse');
}

/** A link to a file of the API's. A browser says nothing when a download is refused, so the page fetches it. */
export function FileLink({ href, className, children, ...rest }: ComponentProps<'a'> & { href: string }): ReactNode {
  const { busy, run } = useAction();
  return (
    <a
      {...rest}
      href={href}
      download
      aria-busy={busy || undefined}
      className={cx('link flex min-h-9 items-center gap-1 text-sm', className)}
      onClick={(event) => {
        event.preventDefault();
        run(() => download(href));
      }}
    >
      {busy ? <Spinner className="size-4" /> : <Download aria-hidden className="size-4" />}
      {children}
    </a>
  );
}
