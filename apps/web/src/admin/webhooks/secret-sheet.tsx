import type { ReactNode } from 'react';
import { CopyField } from '../../ui/copy-field';
import { Sheet } from '../../ui/sheet';

export function SecretSheet({ secret, onClose }: { secret: string; onClose: () => void }): ReactNode {
  return (
    <Sheet title="Its secret" onClose={onClose}>
      <p className="mb-4 text-muted">
        Your program checks each request’s signature with it. It is not shown again, but you can make a new one.
      </p>
      <CopyField label="Secret" noun="secret" value={secret} />
    </Sheet>
  );
}
