'use client';

import { PRODUCT_NAME, type Site } from '@bluffhouse/contracts';
import { ImageUp } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { AccountSection } from '../../account/section';
import { api } from '../../api/client';
import { siteQueries } from '../../api/queries';
import { store } from '../../api/query-client';
import { Logo } from '../../site/brand';
import { Button } from '../../ui/button';
import { TextField } from '../../ui/field';
import { Notice } from '../../ui/notice';
import { Submit } from '../../ui/submit';
import { notify } from '../../ui/toasts';
import { useAction } from '../../ui/use-action';
import { useForm } from '../../ui/use-form';
import { shrinkLogo } from './shrink-logo';

const show = (site: Site): void => store(siteQueries.settings, site);

export function ProfilePanel({ site }: { site: Site }): ReactNode {
  const initial = { name: site.name === PRODUCT_NAME ? '' : site.name, contact: site.contact ?? '' };
  const save = async ({ name, contact }: typeof initial): Promise<void> => {
    show(await api().house.change({ name: name.trim() || null, contact: contact.trim() || null }));
    notify('Saved.', 'success');
  };
  const form = useForm(initial, save, 'site profile');
  return (
    <AccountSection title="Name and logo" lead="At the top of each page, and on its tab.">
      <LogoPicker hasLogo={site.logoUrl !== null} />
      <form {...form.props} className="grid grid-cols-1 items-start gap-4 lg:grid-cols-2">
        <TextField {...form.field('name')} label="Name" dir="auto" placeholder={PRODUCT_NAME} autoComplete="off" />
        <TextField
          {...form.field('contact')}
          label="Contact"
          dir="auto"
          hint="An email address, a web address or a few words, for the foot of each page."
        />
        <Submit of={form} className="sm:justify-self-start">
          Save name and contact
        </Submit>
      </form>
    </AccountSection>
  );
}

function LogoPicker({ hasLogo }: { hasLogo: boolean }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [refusedName, setRefusedName] = useState<string | null>(null);
  const { busy, run } = useAction();
  const upload = async (file: File): Promise<void> => {
    const logo = await shrinkLogo(file);
    setRefusedName(logo ? null : file.name);
    if (logo) show(await api().house.setLogo(logo));
  };
  return (
    <>
      <div className="flex flex-wrap items-center gap-3">
        <div className="well grid h-20 min-w-20 place-items-center px-3">
          <Logo className="text-4xl" logoClassName="h-14 max-w-36" />
        </div>
        <input
          ref={input}
          type="file"
          accept="image/*"
          hidden
          onChange={({ target }) => {
            const file = target.files?.[0];
            target.value = '';
            if (file) run(() => upload(file));
          }}
        />
        <Button tone="felt" icon={ImageUp} busy={busy} onClick={() => input.current?.click()}>
          Choose a logo
        </Button>
        {hasLogo && (
          <Button tone="ghost" onClick={() => run(() => api().house.removeLogo().then(show))}>
            Remove the logo
          </Button>
        )}
      </div>
      {refusedName !== null && (
        <Notice tone="error">
          <bdi>{refusedName}</bdi> is no picture that this browser can open. Use a PNG, JPEG, WebP or SVG file as the
          logo.
        </Notice>
      )}
    </>
  );
}
