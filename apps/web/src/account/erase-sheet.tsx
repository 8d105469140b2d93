import type { Profile } from '@bluffhouse/contracts';
import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Avatar } from '../ui/avatar';
import { Button } from '../ui/button';
import { TextField } from '../ui/field';
import { Sheet } from '../ui/sheet';
import { useAction } from '../ui/use-action';

const WORD = 'erase';

interface EraseSheetProps {
  title: string;
  player: Pick<Profile, 'name' | 'username' | 'ownerId'>;
  erase: () => Promise<unknown>;
  onClose: () => void;
}

export function EraseSheet({ title, player: { name, username, ownerId }, erase, onClose }: EraseSheetProps): ReactNode {
  const [typed, setTyped] = useState('');
  const { busy, run } = useAction();
  const footer = (
    <div className="grid grid-cols-[auto_1fr] gap-3">
      <Button tone="felt" onClick={onClose}>
        Keep it
      </Button>
      <Button
        tone="ember"
        icon={Trash2}
        busy={busy}
        resting={typed.trim().toLowerCase() !== WORD}
        onClick={() => run(erase)}
      >
        Erase for good
      </Button>
    </div>
  );
  return (
    <Sheet title={title} onClose={onClose} footer={footer}>
      <div className="grid grid-cols-1 gap-3">
        <div className="well flex items-center gap-3 p-3">
          <Avatar name={name} />
          <p className="min-w-0 leading-tight wrap-anywhere">
            <bdi className="font-semibold">{name}</bdi>
            <span className="block text-sm text-muted">
              {username ? `Username: ${username}` : `A ${ownerId ? 'bot' : 'guest'}, with no username`}
            </span>
          </p>
        </div>
        <p className="font-medium text-ember-300">Nobody can undo this, not even an admin.</p>
        <ul className="grid list-disc gap-1 pl-5 text-sm text-muted">
          <li>The name, username, password, bots and every sign-in go.</li>
          <li>So does every story, chat line and other text.</li>
          <li>Any seat at an open table is left.</li>
          <li>Past games stay for the others who played them, under “Former player”.</li>
          <li>A ban goes on holding the username, outside sign-in and browser, for a year at most.</li>
        </ul>
        <TextField
          label={`Type “${WORD}” to confirm`}
          autoComplete="off"
          autoCapitalize="none"
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
      </div>
    </Sheet>
  );
}
