import type { Audit, AuditedEvent, Difference } from '@bluffhouse/contracts';
import { CircleCheck, CircleX, ShieldAlert, ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { cx } from '../lib/cx';
import { plural } from '../lib/words';
import { Button } from '../ui/button';
import { Notice } from '../ui/notice';
import { Json } from './json';

function Check({ agrees, title, children }: { agrees: boolean; title: string; children: ReactNode }): ReactNode {
  const Icon = agrees ? CircleCheck : CircleX;
  return (
    <li className="well flex gap-2.5 p-3">
      <Icon
        role="img"
        aria-label={agrees ? 'Agrees' : 'Differs'}
        className={cx('size-5 shrink-0', agrees ? 'text-mint' : 'text-ember-300')}
      />
      <div className="min-w-0 text-muted">
        <p className="font-semibold text-ivory">{title}</p>
        {children}
      </div>
    </li>
  );
}

interface SideProps {
  title: string;
  event: AuditedEvent | null;
  other: AuditedEvent | null;
  missing: string;
}

function Side({ title, event, other, missing }: SideProps): ReactNode {
  const words = event ? `${event.type}. What it holds stays hidden until the game ends.` : missing;
  return (
    <div className="grid min-w-0 grid-cols-1 content-start gap-1.5">
      <h3 className="eyebrow">{title}</h3>
      {event?.data ? <Json label={title} value={event} against={other} /> : <p className="well p-3">{words}</p>}
    </div>
  );
}

function Sides({ difference: { expected, recorded, refusal } }: { difference: Difference }): ReactNode {
  const none = refusal
    ? `Nothing: the rules refuse this command (${refusal}).`
    : 'Nothing: the rules give no event here.';
  return (
    <div className="grid gap-3 @2xl:grid-cols-2">
      <Side title="Expected" event={expected} other={recorded} missing={none} />
      <Side title="Recorded" event={recorded} other={expected} missing="Nothing: the record stops short." />
    </div>
  );
}

/** `seek` is left out where there is no replay to go to. */
export function AuditReport({ audit, seek }: { audit: Audit; seek?: (revision: number) => void }): ReactNode {
  if (audit.verdict === 'cannot-check') return <Notice>The audit cannot check it. {audit.detail}</Notice>;
  const { commitment, draws, commands, difference, events } = audit;
  const agrees = audit.verdict === 'agrees';
  const Icon = agrees ? ShieldCheck : ShieldAlert;
  return (
    <section
      aria-label="Audit"
      className={cx(
        'panel grid animate-rise grid-cols-1 gap-3 p-4 text-sm',
        agrees ? 'border-mint/40' : 'border-ember-300/60',
      )}
    >
      <div className="flex flex-wrap items-center gap-2.5">
        <Icon aria-hidden className={cx('size-7', agrees ? 'text-mint' : 'text-ember-300')} />
        <h2 className="flex-1 text-xl">
          {agrees ? `All ${events} events agree` : `The record first differs at step ${difference?.revision ?? 0}`}
        </h2>
        {difference && seek && (
          <Button tone="felt" size="sm" onClick={() => seek(difference.revision)}>
            Go to that step
          </Button>
        )}
      </div>
      <ul className="grid grid-cols-1 gap-2 @2xl:grid-cols-3">
        <Check agrees={commitment.agrees} title="Commitment">
          The seed {commitment.agrees ? 'hashes' : 'does not hash'} to{' '}
          <code title={commitment.published}>{commitment.published.slice(0, 10)}…</code>, which was published before
          play.
        </Check>
        <Check agrees={draws.agrees} title="Rolls and draws">
          {draws.checked} came out as the seed gives{draws.agrees ? '.' : ', and then one did not.'}
        </Check>
        <Check agrees={commands.agrees} title="Rules">
          {plural(commands.checked, 'command')}, decided again, gave the recorded events
          {commands.agrees ? '.' : ', and then one did not.'}
        </Check>
      </ul>
      {difference && <Sides difference={difference} />}
    </section>
  );
}
