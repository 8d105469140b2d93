import type { ReactNode } from 'react';
import { useAddressField } from './address';
import { SelectField, TextField } from './field';

interface FilterProps {
  /** Its name in the address. */
  name: string;
  label: string;
}

type Option = readonly [value: string, text: string];

export function FilterSelect({ name, label, options }: FilterProps & { options: readonly Option[] }): ReactNode {
  const field = useAddressField(name);
  const isUnlisted = field.value !== '' && !options.some(([value]) => value === field.value);
  return (
    <SelectField label={label} {...field}>
      <option value="">Any</option>
      {isUnlisted && <option value={field.value}>As in the link</option>}
      {options.map(([value, text]) => (
        <option key={value} value={value}>
          {text}
        </option>
      ))}
    </SelectField>
  );
}

export function FilterDay({ name, label }: FilterProps): ReactNode {
  return <TextField label={label} type="date" max="8999-12-31" {...useAddressField(name)} />;
}
