import { countCharacters, MAX_REMARK_LENGTH } from '@bluffhouse/contracts';
import type { ReactNode } from 'react';
import { TextArea } from '../ui/field';

export const isTooLong = (remark: string): boolean => countCharacters(remark.trim()) > MAX_REMARK_LENGTH;

interface RemarkFieldProps {
  label: string;
  hint?: string;
  value: string;
  onChange: (value: string) => void;
}

export function RemarkField({ label, hint, value, onChange }: RemarkFieldProps): ReactNode {
  return (
    <TextArea
      label={label}
      hint={hint}
      rows={2}
      grows
      dir="auto"
      value={value}
      error={isTooLong(value) ? `Keep it to ${MAX_REMARK_LENGTH} characters.` : null}
      onChange={(event) => onChange(event.target.value)}
    />
  );
}
