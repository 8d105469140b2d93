import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { copyText } from '../lib/copy';
import { capitalised } from '../lib/words';
import { Button } from './button';
import { TextField } from './field';
import { notify } from './toasts';

/** `noun` is what the text is, such as "link". */
export async function copyAndSay(text: string, noun: string): Promise<void> {
  if (await copyText(text)) notify(`${capitalised(noun)} copied.`, 'success');
  else notify(`Select the ${noun} and copy it.`);
}

/** Something that is to be pasted elsewhere. */
export function CopyField({ label, noun, value }: { label: string; noun: string; value: string }): ReactNode {
  return (
    <TextField
      label={label}
      readOnly
      value={value}
      onFocus={(event) => event.target.select()}
      after={<Button aria-label={`Copy the ${noun}`} icon={Copy} onClick={() => void copyAndSay(value, noun)} />}
    />
  );
}
