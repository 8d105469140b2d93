import { Copy, QrCode as QrIcon, Share2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { copyText } from '../lib/copy';
import { Button } from '../ui/button';
import { QrCode } from '../ui/qr-code';
import { Sheet } from '../ui/sheet';
import { notify } from '../ui/toasts';
import { BigScreenLink } from './big-screen-link';
import { CodeTiles } from './code-tiles';
import { useTableLink, type CodeKind } from './use-table-link';

const LOOPBACK = /^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])[:/]/;

export async function copyLink(link: string): Promise<void> {
  if (await copyText(link)) notify('Link copied.', 'success');
  else notify('This browser would not copy. Select the link and copy it yourself.', 'error');
}

export function Invite({ code, kind = 'table' }: { code: string; kind?: CodeKind }): ReactNode {
  const link = useTableLink(code, kind);
  const label = `QR code of the ${kind}’s link`;
  const [showingQr, setShowingQr] = useState(false);
  // Closing the phone's share sheet rejects, and is no fault.
  const share = (): void => void navigator.share({ title: `Join my ${kind}`, url: link }).catch(() => undefined);

  return (
    <section aria-label="Invite" className="felt flex items-center justify-center gap-7 px-3 py-5 sm:px-6">
      <div className="grid min-w-0 justify-items-center gap-3">
        <p className="eyebrow text-brass-200">{kind === 'table' ? 'Friends join' : 'Players enter'} with this code</p>
        <CodeTiles code={code} kind={kind} />
        <p data-testid="table-link" className="mt-1 text-center text-sm wrap-anywhere select-all">
          {link}
        </p>
        {LOOPBACK.test(link) && (
          <p className="-mt-2 text-center text-sm text-brass-200">This address works only on this computer.</p>
        )}
        <div className="grid w-full auto-cols-fr grid-flow-col gap-1.5">
          <Button size="tile" tone="felt" icon={Copy} onClick={() => void copyLink(link)}>
            Copy link
          </Button>
          {'share' in navigator && (
            <Button size="tile" tone="felt" icon={Share2} onClick={share}>
              Share
            </Button>
          )}
          <Button size="tile" tone="felt" icon={QrIcon} onClick={() => setShowingQr(true)}>
            QR code
          </Button>
          <BigScreenLink code={code} size="tile" />
        </div>
      </div>
      <QrCode text={link} label={label} className="hidden size-36 shrink-0 drop-shadow-lg sm:block" />
      {showingQr && (
        <Sheet title="Scan to join" onClose={() => setShowingQr(false)}>
          <div className="grid justify-items-center gap-4 pb-2">
            <QrCode text={link} label={label} className="w-full max-w-72" />
            <CodeTiles code={code} kind={kind} />
          </div>
        </Sheet>
      )}
    </section>
  );
}
