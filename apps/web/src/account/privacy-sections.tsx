'use client';

import { Download, Trash2 } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { api } from '../api/client';
import { saveFile } from '../lib/save-file';
import { useSession } from '../session/session';
import { Button } from '../ui/button';
import { notify } from '../ui/toasts';
import { useAction } from '../ui/use-action';
import { EraseSheet } from './erase-sheet';
import { AccountSection } from './section';

async function download(): Promise<void> {
  const json = JSON.stringify(await api().safety.myData(), null, 2);
  saveFile(new Blob([json], { type: 'application/json' }), 'bluffhouse-data.json');
}

/** This browser holds drafts of stories, and the name last used. */
function forgetOnThisDevice(): void {
  try {
    localStorage.clear();
    sessionStorage.clear();
  } catch {
    // A browser that refuses storage has nothing in it.
  }
}

export function PrivacySections(): ReactNode {
  const { profile, refresh } = useSession();
  const router = useRouter();
  // Should another player take over the browser, the sheet closes instead of passing to them.
  const [erasingId, setErasingId] = useState<string | null>(null);
  const { busy, run } = useAction();
  const erase = async (): Promise<void> => {
    await api().safety.eraseMe();
    forgetOnThisDevice();
    router.replace('/');
    await refresh();
    notify('Your account is erased.');
  };
  return (
    <>
      <AccountSection title="Your data" lead="It is yours to keep.">
        <p>One file with your profile, devices and games, and everything that you wrote.</p>
        <Button tone="felt" icon={Download} className="sm:justify-self-start" busy={busy} onClick={() => run(download)}>
          Download my data
        </Button>
      </AccountSection>
      <AccountSection title="Erase your account" lead="This cannot be undone.">
        <p>Your name and all that you wrote go for good. Your games stay for the others, without them.</p>
        <Button
          tone="ember"
          icon={Trash2}
          className="sm:justify-self-start"
          onClick={() => setErasingId(profile?.playerId ?? null)}
        >
          Erase my account
        </Button>
      </AccountSection>
      {profile?.playerId === erasingId && (
        <EraseSheet title="Erase your account?" player={profile} erase={erase} onClose={() => setErasingId(null)} />
      )}
    </>
  );
}
