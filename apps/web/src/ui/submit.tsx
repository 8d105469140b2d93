import type { ComponentProps, ReactNode } from 'react';
import { Button } from './button';
import { Notice } from './notice';
import type { Form } from './use-form';

type SubmitProps = ComponentProps<typeof Button> & { of: Pick<Form<string>, 'busy' | 'failure'> };

/** A form's button, under any refusal that belongs to no one field. */
export function Submit({ of: { busy, failure }, ...rest }: SubmitProps): ReactNode {
  return (
    <>
      {failure && <Notice tone="error">{failure}</Notice>}
      <Button type="submit" busy={busy} {...rest} />
    </>
  );
}
