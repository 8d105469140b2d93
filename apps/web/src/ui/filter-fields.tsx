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
  return (
    <SelectField label={label} {...useAddressField(name)}>
      <option value="">Any</option>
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
