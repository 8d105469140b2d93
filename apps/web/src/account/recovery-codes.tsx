import { RECOVERY_CODE_COUNT } from '@bluffhouse/contracts';
import { Copy, Download, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../api/client';
import { bringIntoView } from '../lib/focus';
import { saveFile } from '../lib/save-file';
import { useSession } from '../session/session';
import { Button } from '../ui/button';
import { copyAndSay } from '../ui/copy-field';
import { Notice } from '../ui/notice';
import type { MethodProps } from './proof-sheet';
import { AccountSection } from './section';

const FEW = 2;

function NewCodes({ codes, onDone }: { codes: readonly string[]; onDone: () => void }): ReactNode {
  const username = useSession().profile?.username;
  const text = [`Recovery codes of ${username} at ${location.host}. Each works once.`, '', ...codes, ''].join('\n');
  const download = (): void => saveFile(new Blob([text], { type: 'text/plain' }), 'recovery-codes.txt');
  return (
    <div ref={bringIntoView} tabIndex={-1} className="grid grid-cols-1 gap-3 outline-none">
      <p>
        <b>These are shown only now.</b> Any one of them opens your account, so keep them safe, and not only on your
        phone.
      </p>
      <ul
        aria-label="Your recovery codes"
        className="well grid gap-x-6 gap-y-0.5 p-3 text-center font-mono text-sm sm:grid-cols-2"
      >
        {codes.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </ul>
      <div className="grid grid-cols-2 gap-3 sm:flex">
        <Button tone="felt" icon={Copy} onClick={() => void copyAndSay(text, 'list')}>
          Copy
        </Button>
        <Button tone="felt" icon={Download} onClick={download}>
          Download
        </Button>
        <Button className="col-span-2" onClick={onDone}>
          I have saved them
        </Button>
      </div>
    </div>
  );
}

interface RecoveryProps extends MethodProps {
  /** Those that were just made, until the player has saved them. */
  codes: readonly string[] | null;
  onCodes: (codes: readonly string[] | null) => void;
}

export function RecoverySection({ methods, ask, codes, onCodes }: RecoveryProps): ReactNode {
  const left = methods.recoveryCodes;
  const hasNothingToLose = !methods.password && !methods.totp;
  const make = (): void =>
    ask({
      title: 'Make recovery codes',
      lead: `You get ${RECOVERY_CODE_COUNT}, and each works once.${left > 0 ? ' Your earlier codes stop working.' : ''}`,
      action: 'Make the codes',
      make: async (proof) => onCodes(await api().signIn.newRecoveryCodes(proof)),
    });
  return (
    <AccountSection title="Recovery codes" lead="Your way back in, if you lose your password or your phone.">
      {codes ? (
        <NewCodes codes={codes} onDone={() => onCodes(null)} />
      ) : (
        <>
          {left > FEW || hasNothingToLose ? (
            <p>You have {left > 0 ? `${left} left` : 'none'}.</p>
          ) : (
            <Notice icon={TriangleAlert}>
              {left > 0 ? `You have only ${left} left.` : 'You have none.'} Without one, only the staff can let you back
              in.
            </Notice>
          )}
          <Button tone="felt" className="sm:justify-self-start" onClick={make}>
            {left > 0 ? 'Make new codes' : 'Make recovery codes'}
          </Button>
        </>
      )}
    </AccountSection>
  );
}
