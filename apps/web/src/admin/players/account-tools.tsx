import type { PlayerRecord, Role } from '@bluffhouse/contracts';
import { KeyRound, ShieldOff, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { EraseSheet } from '../../account/erase-sheet';
import { api } from '../../api/client';
import { moderationQueries } from '../../api/queries';
import { invalidate } from '../../api/query-client';
import { useSession } from '../../session/session';
import { Button } from '../../ui/button';
import { CopyField } from '../../ui/copy-field';
import { Segmented, type Choice } from '../../ui/segmented';
import { Confirm, Sheet } from '../../ui/sheet';
import { notify } from '../../ui/toasts';
import { attempt, useAction } from '../../ui/use-action';
import { When } from '../../ui/when';
import { Part } from '../moderation/parts';

const ROLES: readonly Choice<Role>[] = [
  { value: 'player', label: 'Player' },
  { value: 'moderator', label: 'Moderator' },
  { value: 'admin', label: 'Admin' },
];
const POWERS: Record<Role, string> = {
  player: 'They will lose the staff pages at once.',
  moderator: 'A moderator can replay any game, rule on disputes and sanction players.',
  admin: 'An admin can do all that a moderator can, to staff too, and change anyone’s role, including yours.',
};

interface AccountToolsProps {
  record: PlayerRecord;
  onErased: () => void;
}

export function AccountTools({ record, onErased }: AccountToolsProps): ReactNode {
  const { playerId, name, username, canSanction } = record;
  const isAdmin = useSession().profile?.role === 'admin';
  const [role, setRole] = useState<Role | null>(null);
  const [isErasing, setErasing] = useState(false);
  if (!isAdmin && !(canSanction && username)) return null;
  const changeRole = async (to: Role): Promise<void> => {
    await api().moderation.setRole(playerId, to);
    invalidate(moderationQueries.all);
  };
  const erase = async (): Promise<void> => {
    await api().moderation.erase(playerId);
    onErased();
    invalidate(moderationQueries.playerLists);
  };
  return (
    <Part title="Account">
      {isAdmin && username && (
        <Segmented label="Role" hideLabel choices={ROLES} value={record.role} onChange={setRole} />
      )}
      {canSanction && (
        <div className="flex flex-wrap gap-2.5">
          {username && <ResetLinkButton record={record} />}
          {isAdmin && record.totp && <RemoveTotpButton record={record} />}
          {isAdmin && (
            <Button tone="felt" size="sm" icon={Trash2} onClick={() => setErasing(true)}>
              Erase the account
            </Button>
          )}
        </div>
      )}
      {role && (
        <Confirm
          title={`Make ${name} ${role === 'admin' ? 'an' : 'a'} ${role}?`}
          action="Change the role"
          onConfirm={() => void attempt(() => changeRole(role))}
          onClose={() => setRole(null)}
        >
          {POWERS[role]}
        </Confirm>
      )}
      {isErasing && (
        <EraseSheet title={`Erase ${name}?`} player={record} erase={erase} onClose={() => setErasing(false)} />
      )}
    </Part>
  );
}

function RemoveTotpButton({ record: { playerId, name } }: { record: PlayerRecord }): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const remove = async (): Promise<void> => {
    await api().signIn.removeTotpOf(playerId);
    invalidate(moderationQueries.all);
    notify('Their second factor is removed.', 'success');
  };
  return (
    <>
      <Button tone="felt" size="sm" icon={ShieldOff} onClick={() => setAsking(true)}>
        Remove the second factor
      </Button>
      {isAsking && (
        <Confirm
          title={`Remove the second factor of ${name}?`}
          action="Remove it"
          onConfirm={() => void attempt(remove)}
          onClose={() => setAsking(false)}
        >
          They are signed out, and their password alone then opens the account. Be sure that it is they who ask.
        </Confirm>
      )}
    </>
  );
}

function ResetLinkButton({ record: { playerId, name } }: { record: PlayerRecord }): ReactNode {
  const [link, setLink] = useState<{ url: string; expiresAt: string } | null>(null);
  const { busy, run } = useAction();
  const issue = async (): Promise<void> => {
    const { publicUrl } = await api().site();
    const { path, expiresAt } = await api().moderation.issueResetLink(playerId);
    setLink({ url: new URL(path, publicUrl ?? location.origin).href, expiresAt });
  };
  return (
    <>
      <Button tone="felt" size="sm" icon={KeyRound} busy={busy} onClick={() => run(issue)}>
        Issue a password reset link
      </Button>
      {link && (
        <Sheet title={`A reset link for ${name}`} onClose={() => setLink(null)}>
          <p className="mb-4 text-muted">
            Whoever opens it can take over the account, so be sure of whom you give it to. It works once, until{' '}
            <When at={link.expiresAt} />, and is not shown again.
          </p>
          <CopyField label="Reset link" noun="link" value={link.url} />
        </Sheet>
      )}
    </>
  );
}
