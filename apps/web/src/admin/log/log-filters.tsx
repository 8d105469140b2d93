import type { StaffLogQuery } from '@bluffhouse/contracts';
import { useQuery } from '@tanstack/react-query';
import { Search, SlidersHorizontal } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { moderationQueries } from '../../api/queries';
import { cx } from '../../lib/cx';
import { capitalised } from '../../lib/words';
import { startOfDay, useAddress } from '../../ui/address';
import { Button } from '../../ui/button';
import { SelectField, TextField } from '../../ui/field';

const NAMES = ['staff', 'action', 'player', 'game', 'case', 'from', 'to'];

export const actionWords = (action: string): string =>
  capitalised(action.replace('rated-ban', 'bar from rated play').replaceAll('-', ' '));

export const isFiltered = (query: URLSearchParams): boolean => NAMES.some((name) => query.has(name));

export const searchOf = (query: URLSearchParams): StaffLogQuery => ({
  staffId: query.get('staff') ?? undefined,
  action: query.get('action') ?? undefined,
  player: query.get('player') ?? undefined,
  gameId: query.get('game') ?? undefined,
  caseId: query.get('case') ?? undefined,
  from: startOfDay(query.get('from')),
  to: startOfDay(query.get('to'), 1),
});

export function LogFilters(): ReactNode {
  const [query, change] = useAddress();
  const { data } = useQuery(moderationQueries.logFilters);
  const [isOpen, setOpen] = useState(isFiltered(query));
  const apply = (form: FormData | null): void =>
    change(Object.fromEntries(NAMES.map((name) => [name, (form?.get(name) as string | null)?.trim() ?? null])));
  const field = (name: string, label: string): Record<'name' | 'label' | 'defaultValue', string> => ({
    name,
    label,
    defaultValue: query.get(name) ?? '',
  });

  return (
    <>
      <Button
        tone="felt"
        icon={SlidersHorizontal}
        aria-expanded={isOpen}
        className="sm:hidden"
        onClick={() => setOpen(!isOpen)}
      >
        Filters
      </Button>
      <form
        key={query.toString()}
        role="search"
        className={cx('panel grid grid-cols-2 items-end gap-3 p-4 md:grid-cols-4', !isOpen && 'max-sm:hidden')}
        onSubmit={(event) => {
          event.preventDefault();
          apply(new FormData(event.currentTarget));
        }}
      >
        <SelectField key={`staff ${!data}`} {...field('staff', 'Staff')}>
          <option value="">Anyone</option>
          {data?.staff.map(({ playerId, name }) => (
            <option key={playerId} value={playerId}>
              {name}
            </option>
          ))}
        </SelectField>
        <SelectField key={`action ${!data}`} {...field('action', 'Action')}>
          <option value="">Anything</option>
          {data?.actions.map((action) => (
            <option key={action} value={action}>
              {actionWords(action)}
            </option>
          ))}
        </SelectField>
        <TextField {...field('from', 'From')} type="date" />
        <TextField {...field('to', 'To')} type="date" />
        <TextField {...field('player', 'Player')} placeholder="Name or id" />
        <TextField {...field('game', 'Game')} placeholder="Id" />
        <TextField {...field('case', 'Case')} placeholder="Id" />
        <div className="flex gap-2 max-md:col-span-2">
          <Button type="submit" icon={Search} className="flex-1">
            Search
          </Button>
          {isFiltered(query) && (
            <Button tone="felt" onClick={() => apply(null)}>
              Clear
            </Button>
          )}
        </div>
      </form>
    </>
  );
}
