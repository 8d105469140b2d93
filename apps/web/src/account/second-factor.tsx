import type { TotpSetup } from '@bluffhouse/contracts';
import { Copy, ShieldCheck, TriangleAlert } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { api } from '../api/client';
import { rereadSignIn } from '../api/sign-in-queries';
import { bringIntoView } from '../lib/focus';
import { Button, IconButton } from '../ui/button';
import { copyAndSay } from '../ui/copy-field';
import { Notice } from '../ui/notice';
import { QrCode } from '../ui/qr-code';
import { Submit } from '../ui/submit';
import { useForm } from '../ui/use-form';
import { CodeField } from './fields';
import type { MethodProps } from './proof-sheet';
import { AccountSection } from './section';

interface SetUpProps {
  setup: TotpSetup;
  /** With the new recovery codes, or null if the player gave up. */
  onEnd: (codes: readonly string[] | null) => void;
}

function SetUp({ setup: { uri, secret }, onEnd }: SetUpProps): ReactNode {
  const form = useForm({ code: '' }, async ({ code }) => {
    onEnd(await api().signIn.confirmTotp(code));
    rereadSignIn();
  });
  return (
    <form {...form.props} className="grid grid-cols-1 gap-4">
      <div className="grid items-center gap-4 sm:grid-cols-[auto_minmax(0,1fr)]">
        <QrCode text={uri} label="QR code for your authenticator app" className="mx-auto size-44" />
        <div className="grid grid-cols-1 gap-3">
          <p>
            Scan this with an authenticator app. If the app is on this device,{' '}
            <a href={uri} className="link">
              open it there
            </a>
            , or give it this key.
          </p>
          <div className="well flex items-center justify-between gap-2 p-1.5 pl-3">
            <code className="font-mono text-sm">{secret.replace(/.{4}(?!$)/g, '$& ')}</code>
            <IconButton icon={Copy} label="Copy the key" onClick={() => void copyAndSay(secret, 'key')} />
          </div>
        </div>
      </div>
      <CodeField
        inputMode="numeric"
        hint="The six digits that the app now shows. This signs you out everywhere else."
        {...form.field('code')}
      />
      <Submit of={form}>Turn it on</Submit>
      <Button tone="ghost" onClick={() => onEnd(null)}>
        Cancel
      </Button>
    </form>
  );
}

type SecondFactorProps = MethodProps & { onCodes: (codes: readonly string[]) => void };

export function SecondFactorSection({ methods: { totp, totpRequired }, ask, onCodes }: SecondFactorProps): ReactNode {
  const [setup, setSetup] = useState<TotpSetup | null>(null);
  const begin = (): void =>
    ask({
      title: totp ? 'Move to another app' : 'Set up a second factor',
      lead: totp
        ? 'The old app works until the new one has given its first code. You get new recovery codes too.'
        : 'You need an authenticator app. You get new recovery codes too.',
      action: 'Continue',
      make: async (proof) => setSetup(await api().signIn.beginTotp(proof)),
    });
  const turnOff = (): void =>
    ask({
      title: 'Turn the second factor off?',
      lead: 'Signing in will no longer ask for a code.',
      action: 'Turn it off',
      make: (proof) => api().signIn.removeTotp(proof),
    });
  const end = (codes: readonly string[] | null): void => {
    setSetup(null);
    if (codes) onCodes(codes);
  };
  return (
    <AccountSection title="Second factor" lead="A code from an app on your phone, asked for at each sign-in.">
      {setup ? (
        <SetUp setup={setup} onEnd={end} />
      ) : (
        <>
          {totp && (
            <Notice tone="success" icon={ShieldCheck}>
              It is on.{totpRequired && ' Staff must keep one here.'}
            </Notice>
          )}
          {!totp && !totpRequired && <p>It is off. With it, a stolen password is not enough to get in.</p>}
          {!totp && totpRequired && (
            <div ref={bringIntoView} tabIndex={-1} className="outline-none">
              <Notice icon={TriangleAlert}>The staff pages open once you have one.</Notice>
            </div>
          )}
          <div className="grid gap-3 sm:flex">
            <Button tone={totpRequired && !totp ? 'brass' : 'felt'} onClick={begin}>
              {totp ? 'Move to another app' : 'Set up a second factor'}
            </Button>
            {totp && !totpRequired && (
              <Button tone="felt" onClick={turnOff}>
                Turn off
              </Button>
            )}
          </div>
        </>
      )}
    </AccountSection>
  );
}
