import { useSearchParams } from 'next/navigation';
import { useState } from 'react';

/** Where a list's place is kept: the page's number, and the cursors that led to it. */
export const PAGE = 'page';
export const TRAIL = 'after';
/** Names what is open beside a list, or whose list it is. */
const CHOSEN = 'id';

type Values = Readonly<Record<string, string | null>>;
type Change = (values: Values, how?: 'pushState' | 'replaceState') => void;

const change: Change = (values, how = 'replaceState') => {
  const query = new URLSearchParams(location.search);
  const narrowsList = Object.keys(values).some((name) => name !== CHOSEN);
  for (const [name, value] of Object.entries({ ...(narrowsList && { [PAGE]: null, [TRAIL]: null }), ...values })) {
    if (value) query.set(name, value);
    else query.delete(name);
  }
  const search = query.toString();
  history[how](null, '', search ? `?${search}` : location.pathname);
};

/**
 * Keeps a page's filters and choices in its address, so that they outlast a reload and Back, and every view has a link.
 * Changing a filter goes back to the list's first page. The page needs a `Suspense` above it.
 */
export const useAddress = (): [URLSearchParams, Change] => [useSearchParams(), change];

/** A value of the address, with a state of its own: the address changes a moment later than a control needs. */
function useEcho(name: string): [value: string, show: (value: string) => void] {
  const saved = useSearchParams().get(name) ?? '';
  const [shown, setShown] = useState({ saved, value: saved });
  if (shown.saved !== saved) setShown({ saved, value: saved });
  return [shown.value, (value) => setShown({ saved, value })];
}

/** One of a few values. If the address lacks or misspells it, `otherwise` stands in, or else the first. */
export function useChoice<Value extends string>(
  name: string,
  values: readonly Value[],
  otherwise = values[0] as Value,
): [Value, (value: Value) => void] {
  const [asked, show] = useEcho(name);
  const choose = (value: Value): void => {
    show(value);
    change({ [name]: value });
  };
  return [values.find((value) => value === asked) ?? otherwise, choose];
}

export interface AddressField {
  readonly name: string;
  readonly value: string;
  readonly onChange: (event: { target: { value: string } }) => void;
}

/** Binds a field to the address, which it follows on Back. With `on-submit`, the caller puts the value there. */
export function useAddressField(name: string, saves: 'at-once' | 'on-submit' = 'at-once'): AddressField {
  const [value, show] = useEcho(name);
  const onChange: AddressField['onChange'] = ({ target }) => {
    show(target.value);
    if (saves === 'at-once') change({ [name]: target.value });
  };
  return { name, value, onChange };
}

/** When a date field's day begins in the reader's own zone. A year that is still being typed filters nothing. */
export function startOfDay(day: string | null, daysLater = 0): string | undefined {
  if (!/^[2-8]\d{3}-\d\d-\d\d$/.test(day ?? '')) return undefined;
  const start = new Date(`${day}T00:00`);
  start.setDate(start.getDate() + daysLater);
  return Number.isNaN(start.getTime()) ? undefined : start.toISOString();
}
