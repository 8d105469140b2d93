import type { RulingChoice, StaffCase } from '@bluffhouse/contracts';
import { useQuery } from '@tanstack/react-query';
import { Gavel } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../../api/client';
import { caseQueries } from '../../api/queries';
import { invalidate } from '../../api/query-client';
import { EffectTable } from '../../disputes/effect';
import { StatementForm } from '../../disputes/statement-form';
import { cx } from '../../lib/cx';
import { useDraft } from '../../lib/use-draft';
import { useFailure } from '../../lib/use-failure';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { Segmented } from '../../ui/segmented';
import { Spinner } from '../../ui/spinner';
import { notify } from '../../ui/toasts';
import { BLANK, choicesOf, rulingOf, switchesOf, takesSeveralSeats, type Draft } from './draft';
import { Pick } from './pick';

interface SwitchesProps {
  choice: RulingChoice;
  seats: StaffCase['seats'];
  draft: Draft;
  onChange: (draft: Draft) => void;
}

function Switches({ choice, seats, draft, onChange }: SwitchesProps): ReactNode {
  if (!choice.switches) return null;
  const { labels, on, off, seats: owners } = choice.switches;
  const run = labels.length / (owners?.length ?? 1);
  const { flipped } = draft;
  const flip = (index: number): void =>
    onChange({ ...draft, flipped: flipped.includes(index) ? flipped.filter((i) => i !== index) : [...flipped, index] });
  const sides = [
    { value: true, label: on },
    { value: false, label: off },
  ];
  return (
    <ol className="grid grid-cols-1 gap-1">
      {switchesOf(choice, draft).map((value, index) => (
        <li key={index} className="flex flex-wrap items-center gap-x-2 text-sm">
          {owners && index % run === 0 && (
            <bdi className="eyebrow w-full truncate pt-2 pb-1">{seats[owners[index / run] ?? -1]?.name}</bdi>
          )}
          <span className="font-display font-semibold text-brass-300">{(index % run) + 1}</span>
          <span
            title={labels[index]}
            className={cx('line-clamp-3 flex-1 leading-snug wrap-anywhere', !flipped.includes(index) && 'text-muted')}
          >
            {/* First, since a long label is cut short. */}
            {flipped.includes(index) && <strong className="text-brass-300">Was {value ? off : on}: </strong>}
            <bdi>{labels[index]}</bdi>
          </span>
          <div className="w-28 shrink-0">
            <Segmented
              label={labels[index] ?? ''}
              hideLabel
              choices={sides}
              value={value}
              onChange={() => flip(index)}
            />
          </div>
        </li>
      ))}
    </ol>
  );
}

/** The server works out each pick's effect, and nothing can be confirmed until that effect is on the screen. */
export function RulingForm({ shown, noteKey }: { shown: StaffCase; noteKey: string }): ReactNode {
  const { id, seats, rulings, effect } = shown;
  const [draft, setDraft, discard] = useDraft(`ruling ${id} ${rulings.length}`, BLANK);
  const choices = choicesOf(shown);
  const titles = [...new Set(choices.map(({ title }) => title))];
  const group = choices.filter(({ title }) => title === draft.title);
  const isPicked = ({ ruling }: RulingChoice): boolean => draft.seats.some((seat) => seat === ruling.seat);
  const choice = group.length === 1 ? group[0] : group.find(isPicked);
  const several = takesSeveralSeats(group[0]);
  const ruling = rulingOf(choice, draft);
  const preview = useQuery(caseQueries.preview(id, ruling, effect));
  const failure = useFailure(preview);
  const rule = async (note: string): Promise<void> => {
    if (ruling) await api().disputes.rule(id, ruling, note, rulings[0]?.id ?? null);
    discard();
    notify('The ruling is made.', 'success');
    invalidate(caseQueries.all);
  };
  const pickOutcome = (index: number): void => {
    const title = titles[index] ?? null;
    const [first, second] = choices.filter((each) => each.title === title);
    setDraft({ ...BLANK, title, seats: second || first?.ruling.seat === undefined ? [] : [first.ruling.seat] });
  };
  const pickPlayer = (index: number): void => {
    const seat = group[index]?.ruling.seat ?? 0;
    const others = several ? draft.seats.filter((each) => each !== seat) : [];
    setDraft({ ...draft, seats: several && draft.seats.includes(seat) ? others : [...others, seat], flipped: [] });
  };
  const missing = !draft.title ? 'Pick an outcome' : !choice ? 'Pick a player' : 'Change one of these';
  const retry = (
    <Button tone="felt" size="sm" onClick={() => void preview.refetch()}>
      Try again
    </Button>
  );

  return (
    <>
      <Pick label="Outcome" options={titles} picked={[titles.indexOf(draft.title ?? '')]} onPick={pickOutcome} />
      {group[0]?.ruling.seat !== undefined && (
        <Pick
          label={several ? 'Players: one or more' : 'Player'}
          several={several}
          options={group.map((each) => seats[each.ruling.seat ?? -1]?.name ?? '')}
          picked={group.flatMap((each, index) => (isPicked(each) ? [index] : []))}
          onPick={pickPlayer}
        />
      )}
      {choice && <Switches choice={choice} seats={seats} draft={draft} onChange={setDraft} />}
      <section aria-label="Preview" aria-live="polite" className="well grid grid-cols-1 gap-2 px-3.5 py-3">
        {preview.data ? (
          <>
            <p className="leading-snug font-semibold wrap-anywhere text-brass-200">{preview.data.summary}</p>
            <EffectTable effect={preview.data} seats={seats} />
          </>
        ) : failure ? (
          <Notice tone="error" action={retry}>
            {failure.message}
          </Notice>
        ) : (
          <p className="flex items-center justify-center gap-2 py-2 text-center text-sm text-muted">
            {ruling && <Spinner />}
            {ruling ? 'Working it out…' : `${missing} to see the effect on scores and ranks.`}
          </p>
        )}
      </section>
      <StatementForm
        draftKey={noteKey}
        label="Note"
        hint="The players will read this, but not your name."
        action="Confirm the ruling"
        icon={Gavel}
        resting={!preview.data}
        onSend={rule}
      />
    </>
  );
}
