'use client';

import { MAX_RETENTION_DAYS, type Deleted, type Retention, type RetentionPeriods } from '@bluffhouse/contracts';
import { listInWords } from '@bluffhouse/engine';
import { useState, type ReactNode } from 'react';
import { AccountSection } from '../../account/section';
import { api } from '../../api/client';
import { houseQueries } from '../../api/house-queries';
import { siteQueries } from '../../api/queries';
import { invalidate, store } from '../../api/query-client';
import { plural } from '../../lib/words';
import { Button } from '../../ui/button';
import { TextField } from '../../ui/field';
import { Confirm } from '../../ui/sheet';
import { Submit } from '../../ui/submit';
import { notify } from '../../ui/toasts';
import { attempt, useAction } from '../../ui/use-action';
import { useForm } from '../../ui/use-form';
import { When } from '../../ui/when';

type Period = keyof RetentionPeriods;

const FIELDS: readonly { name: Period; label: string; hint: string }[] = [
  { name: 'chatDays', label: 'Chat', hint: 'Days after it was sent. A reported line stays.' },
  { name: 'idleGuestDays', label: 'Idle guests', hint: 'Days unseen. Their names and words go; their games stay.' },
  { name: 'endedSessionDays', label: 'Ended sessions', hint: 'Days after one ran out. One in use stays.' },
  { name: 'unusedTextDays', label: 'Unused texts', hint: 'Days after typing, if no game or report names it.' },
];

const eachPeriod = <T,>(valueOf: (name: Period) => T): Record<Period, T> =>
  Object.fromEntries(FIELDS.map(({ name }) => [name, valueOf(name)])) as Record<Period, T>;

function inWords({ chatLines, guests, sessions, texts }: Deleted): string {
  const counts = Object.entries({ 'chat line': chatLines, guest: guests, session: sessions, text: texts });
  return listInWords(counts.flatMap(([noun, count]) => (count > 0 ? [plural(count, noun)] : []))) || 'nothing';
}

async function save(periods: RetentionPeriods): Promise<void> {
  store(houseQueries.retention, await api().house.setRetention(periods));
  invalidate(siteQueries.settings);
  notify('Saved.', 'success');
}

async function sweep(): Promise<void> {
  const { deleted, complete } = await api().house.sweep();
  invalidate(houseQueries.retention);
  notify(`Deleted ${inWords(deleted)}.${complete ? '' : ' Whatever else is due goes within the hour.'}`, 'success');
}

export function RetentionPanel({ retention: { periods, lastSweep } }: { retention: Retention }): ReactNode {
  const [unconfirmed, setUnconfirmed] = useState<RetentionPeriods | null>(null);
  const { busy, run } = useAction();
  const shortened = (next: RetentionPeriods): typeof FIELDS =>
    FIELDS.filter(({ name }) => (next[name] ?? Infinity) < (periods[name] ?? Infinity));
  const form = useForm(
    eachPeriod((name) => String(periods[name] ?? '')),
    async (typed) => {
      const next = eachPeriod((name) => (typed[name] ? Number(typed[name]) : null));
      if (shortened(next).length > 0) setUnconfirmed(next);
      else await save(next);
    },
  );
  return (
    <AccountSection
      title="Retention"
      lead="What is older goes each hour. Open cases keep theirs, and every game replays."
    >
      <form {...form.props} className="grid grid-cols-1 items-start gap-4 sm:grid-cols-2">
        {FIELDS.map(({ name, ...words }) => (
          <TextField
            key={name}
            {...form.field(name)}
            {...words}
            type="number"
            inputMode="numeric"
            min={1}
            max={MAX_RETENTION_DAYS}
            placeholder="Kept for good"
          />
        ))}
        <div className="col-span-full flex flex-wrap gap-3 *:[[role=alert]]:w-full">
          <Submit of={form}>Save the periods</Submit>
          {Object.values(periods).some(Boolean) && (
            <Button tone="felt" busy={busy} onClick={() => run(sweep)}>
              Delete what is due now
            </Button>
          )}
        </div>
      </form>
      {lastSweep && (
        <p className="text-sm text-muted">
          Last deleted, on <When at={lastSweep.at} />: {inWords(lastSweep.deleted)}.
        </p>
      )}
      {unconfirmed && (
        <Confirm
          title="Delete what is older?"
          action="Save"
          onConfirm={() => void attempt(() => save(unconfirmed))}
          onClose={() => setUnconfirmed(null)}
        >
          Within the hour, and for good, the site deletes{' '}
          {listInWords(
            shortened(unconfirmed).map(
              ({ name, label }) => `${label.toLowerCase()} after ${plural(unconfirmed[name] ?? 0, 'day')}`,
            ),
          )}
          . Only a backup brings any of it back.
        </Confirm>
      )}
    </AccountSection>
  );
}
