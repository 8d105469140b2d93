import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { copyText } from '../../lib/copy';
import { Button } from '../../ui/button';
import { TextField } from '../../ui/field';
import { Sheet } from '../../ui/sheet';
import { notify } from '../../ui/toasts';

export function SecretSheet({ secret, onClose }: { secret: string; onClose: () => void }): ReactNode {
  const copy = async (): Promise<void> =>
    (await copyText(secret)) ? notify('Secret copied.', 'success') : notify('Select the secret and copy it.');
  return (
    <Sheet title="Its secret" onClose={onClose}>
      <p className="mb-4 text-muted">
        Your program checks each request’s signature with it. It is not shown again, but you can make a new one.
      </p>
      <TextField
        label="Secret"
        readOnly
        value={secret}
        onFocus={(event) => event.target.select()}
        after={<Button aria-label="Copy the secret" icon={Copy} onClick={() => void copy()} />}
      />
    </Sheet>
  );
}
