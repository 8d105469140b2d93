'use client';

import { countCharacters, MAX_NOTICE_LENGTH, type SiteNotice } from '@bluffhouse/contracts';
import { useQuery } from '@tanstack/react-query';
import { Megaphone } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../../api/client';
import { siteQueries } from '../../api/queries';
import { invalidate } from '../../api/query-client';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { TextArea, TextField } from '../../ui/field';
import { Loaded } from '../../ui/loaded';
import { Submit } from '../../ui/submit';
import { useAction } from '../../ui/use-action';
import { useForm } from '../../ui/use-form';
import { UserText } from '../../ui/user-text';
import { When } from '../../ui/when';
import { AdminHeading } from '../shell/heading';

interface Props {
  notice: SiteNotice | null;
}

export function NoticePage(): ReactNode {
  const current = useQuery(siteQueries.notice);
  return (
    <>
      <AdminHeading title="Notice" lead="A line at the top of every page, for players and visitors alike." />
      <Loaded query={current}>
        {(notice) => (
          <div className="grid grid-cols-1 items-start gap-4 md:grid-cols-2">
            <Current notice={notice} />
            <NoticeForm notice={notice} />
          </div>
        )}
      </Loaded>
    </>
  );
}

async function takeDown(): Promise<void> {
  await api().notice.clear();
  invalidate(siteQueries.notice);
}

function Current({ notice }: Props): ReactNode {
  const { busy, run } = useAction();
  if (!notice) return <p className="well p-4 text-center text-muted md:order-last md:p-10">No notice is showing.</p>;
  return (
    <section aria-label="Showing now" className="panel grid justify-items-start gap-3 p-4 sm:p-6 md:order-last">
      <Badge tone="mint" icon={Megaphone}>
        Showing now
      </Badge>
      <UserText text={notice.text} className="w-full text-lg leading-snug" />
      <p className="text-sm text-muted">Until {notice.endsAt ? <When at={notice.endsAt} /> : 'it is taken down'}.</p>
      <Button tone="felt" busy={busy} onClick={() => run(takeDown)}>
        Take it down
      </Button>
    </section>
  );
}

/** As a `datetime-local` field holds it: in this device's zone, to the minute. */
function localTime(at: string): string {
  const time = new Date(at);
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

function NoticeForm({ notice }: Props): ReactNode {
  const initial = { text: notice?.text ?? '', endsAt: notice?.endsAt ? localTime(notice.endsAt) : '' };
  const form = useForm(
    initial,
    async ({ text, endsAt }) => {
      await api().notice.set({ text, endsAt: endsAt ? new Date(endsAt).toISOString() : null });
      invalidate(siteQueries.notice);
    },
    'site-notice',
  );
  const text = form.field('text');
  return (
    <form {...form.props} className="panel grid grid-cols-1 gap-4 p-4 sm:p-6">
      <TextArea
        {...text}
        label="What it says"
        rows={4}
        dir="auto"
        required
        hint={`${countCharacters(text.value.trim())} of ${MAX_NOTICE_LENGTH} characters. A phone shows the first 60 or so, until it is opened.`}
      />
      <TextField
        {...form.field('endsAt')}
        type="datetime-local"
        max="9999-01-01T00:00"
        label="Ends (optional)"
        hint="In your own time zone. Left empty, it stays until it is taken down."
      />
      <Submit of={form} icon={Megaphone}>
        {notice ? 'Replace the notice' : 'Show it to everyone'}
      </Submit>
    </form>
  );
}
