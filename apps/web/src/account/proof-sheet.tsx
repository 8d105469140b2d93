import { SIGN_IN_AGAIN, type Proof, type SignInMethods } from '@bluffhouse/contracts';
import { useState, type ReactNode } from 'react';
import { rereadSignIn } from '../api/sign-in-queries';
import { codeOf } from '../lib/errors';
import { useSession } from '../session/session';
import { Notice } from '../ui/notice';
import { Sheet } from '../ui/sheet';
import { Submit } from '../ui/submit';
import { useForm } from '../ui/use-form';
import { CodeField, PasswordField } from './fields';
import { ProviderButton } from './provider-button';

export interface Change {
  readonly title: string;
  readonly lead: ReactNode;
  /** The words on the button. */
  readonly action: string;
  readonly asksNewPassword?: boolean;
  readonly make: (proof: Proof, newPassword: string) => Promise<unknown>;
}

/** What each panel about signing in is given. */
export interface MethodProps {
  methods: SignInMethods;
  /** Asks who they are, and then makes the change. */
  ask: (change: Change) => void;
}

interface ProofSheetProps {
  methods: SignInMethods;
  change: Change;
  onClose: () => void;
}

/** Asks for whichever of a password and a second factor the account has. */
export function ProofSheet({ methods, change, onClose }: ProofSheetProps): ReactNode {
  const username = useSession().profile?.username ?? '';
  const [mustSignIn, setMustSignIn] = useState(false);
  const form = useForm({ password: '', code: '', newPassword: '' }, async ({ newPassword, ...proof }) => {
    try {
      await change.make(proof, newPassword);
      onClose();
    } catch (error) {
      if (codeOf(error) !== SIGN_IN_AGAIN) throw error;
      setMustSignIn(true);
    } finally {
      rereadSignIn();
    }
  });
  return (
    <Sheet title={change.title} onClose={onClose}>
      <p className="mb-4 wrap-anywhere text-muted">{change.lead}</p>
      {mustSignIn ? (
        <div className="grid grid-cols-1 gap-4">
          <Notice>Sign in again first, to show that it is you. You will come back to this page.</Notice>
          <ProviderButton />
        </div>
      ) : (
        <form {...form.props} className="grid gap-4">
          <input hidden readOnly autoComplete="username" value={username} />
          {methods.password && <PasswordField data-autofocus label="Your password" {...form.field('password')} />}
          {change.asksNewPassword && (
            <PasswordField
              data-autofocus
              fresh
              label="New password"
              username={username}
              {...form.field('newPassword')}
            />
          )}
          {methods.totp && <CodeField {...form.field('code')} />}
          <Submit of={form}>{change.action}</Submit>
        </form>
      )}
    </Sheet>
  );
}
