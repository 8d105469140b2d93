import { useState, type ChangeEvent, type ComponentProps } from 'react';
import { useDraft } from '../lib/use-draft';
import { faultsOf, type Faults } from './field-faults';

export interface FieldBinding {
  readonly name: string;
  readonly value: string;
  readonly error: string | undefined;
  readonly onChange: (event: ChangeEvent<HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement>) => void;
}

export interface Form<Name extends string> {
  /** For the `form` element. */
  readonly props: ComponentProps<'form'>;
  readonly field: (name: Name) => FieldBinding;
  readonly busy: boolean;
  /** A refusal that belongs to no one field. */
  readonly failure: string | undefined;
}

/**
 * A form that the server checks. Each fault is shown at its field, and nothing typed is lost. With a `draftKey`, which
 * a form with a password must not have, that holds through a reload too, until the form is accepted.
 */
export function useForm<Name extends string>(
  initial: Record<Name, string>,
  submit: (values: Record<Name, string>, reset: () => void) => Promise<unknown>,
  draftKey: string | null = null,
): Form<Name> {
  const [values, setValues, discard] = useDraft(draftKey, initial);
  const [faults, setFaults] = useState<Faults>({});
  const [busy, setBusy] = useState(false);

  const send = async (form: HTMLFormElement): Promise<void> => {
    setBusy(true);
    setFaults({});
    try {
      await submit(values, discard);
      if (draftKey !== null) discard();
    } catch (error) {
      const found = faultsOf(error, Object.keys(values));
      setFaults(found);
      [...form.querySelectorAll<HTMLInputElement>('input, textarea')].find(({ name }) => name && found[name])?.focus();
    }
    setBusy(false);
  };

  return {
    props: {
      // Should the script ever fail, a password must not end up in the address.
      method: 'post',
      onSubmit: (event) => {
        event.preventDefault();
        if (!busy) void send(event.currentTarget);
      },
    },
    field: (name) => ({
      name,
      value: values[name],
      error: faults[name],
      onChange: ({ target: { value } }) => {
        setValues((old) => ({ ...old, [name]: value }));
        setFaults((old) => ({ ...old, [name]: undefined }));
      },
    }),
    busy,
    failure: faults[''],
  };
}
