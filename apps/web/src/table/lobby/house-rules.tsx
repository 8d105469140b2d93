import type { TableChange } from '@bluffhouse/contracts';
import { SlidersHorizontal } from 'lucide-react';
import Link from 'next/link';
import { Suspense, useState, type ReactNode } from 'react';
import { api } from '../../api/client';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { Sheet } from '../../ui/sheet';
import { Loading } from '../../ui/spinner';
import { Toggle } from '../../ui/toggle';
import { attempt } from '../../ui/use-action';
import { RulesList } from '../rules-list';
import { isHost, type Table } from '../table';
import { Presets } from './presets';

/** The rules that everyone can read, and the host can change. */
export function HouseRules({ table }: { table: Table }): ReactNode {
  const { view, screens } = table;
  const [editing, setEditing] = useState(false);
  const hosting = isHost(view);
  // Over HTTP, where there is room for a whole deck.
  const change = (wanted: TableChange): Promise<boolean> => attempt(() => api().games.changeOptions(view.id, wanted));
  const warnings = view.lobby?.warnings.map(({ code, detail }) => <Notice key={code}>{detail}</Notice>);

  return (
    <section className="panel grid grid-cols-1 gap-4 p-4 sm:p-5">
      <div className="flex items-baseline justify-between gap-2">
        <h2 className="text-xl">House rules</h2>
        <Link href={`/how-to-play/?game=${screens.id}`} target="_blank" prefetch={false} className="link text-sm">
          How to play
        </Link>
      </div>
      {warnings}
      {hosting && (
        <Presets presets={screens.presets} options={view.options} onPick={(options) => void change({ options })} />
      )}
      <RulesList table={table} />
      {!hosting && view.settings.wordFilter && <p className="text-sm text-muted">The word filter is on.</p>}
      {hosting && (
        <>
          <Button tone="felt" icon={SlidersHorizontal} onClick={() => setEditing(true)}>
            Change the rules
          </Button>
          <div className="grid gap-2 border-t border-line pt-3">
            <Toggle
              label="Public table"
              hint="Listed on the home page, for anyone to join or watch."
              checked={view.settings.visibility === 'public'}
              onChange={(on) => void change({ settings: { visibility: on ? 'public' : 'private' } })}
            />
            <Toggle
              label="Accounts only"
              hint="No new seat goes to a guest."
              checked={view.settings.accountsOnly}
              onChange={(accountsOnly) => void change({ settings: { accountsOnly } })}
            />
            <Toggle
              label="Rated"
              hint="Counts for ratings, if every player has an account."
              checked={view.settings.rated}
              onChange={(rated) => void change({ settings: { rated } })}
            />
            <Toggle
              label="Word filter"
              hint="Masks rude words in whatever players type."
              checked={view.settings.wordFilter}
              onChange={(wordFilter) => void change({ settings: { wordFilter } })}
            />
          </div>
        </>
      )}
      {hosting && editing && (
        <Sheet
          title="House rules"
          onClose={() => setEditing(false)}
          footer={
            <>
              {warnings}
              <Button onClick={() => setEditing(false)}>Done</Button>
            </>
          }
        >
          <Suspense fallback={<Loading />}>
            <screens.OptionsForm
              gameId={view.id}
              options={view.options}
              names={view.seats.map(({ name }) => name)}
              onChange={(options) => change({ options })}
            />
          </Suspense>
        </Sheet>
      )}
    </section>
  );
}
