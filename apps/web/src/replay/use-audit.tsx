import type { Audit } from '@bluffhouse/contracts';
import { ShieldCheck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { api } from '../api/client';
import { Button } from '../ui/button';
import { useAction } from '../ui/use-action';

/** A button that audits a game, and what it last found. */
export function useAudit(gameId: string): { audit: Audit | null; button: ReactNode } {
  const [audit, setAudit] = useState<Audit | null>(null);
  const { busy, run } = useAction();
  const check = (): void => run(async () => setAudit(await api().replays.audit(gameId)));
  const button = (
    <Button size="sm" icon={ShieldCheck} busy={busy} onClick={check}>
      {audit ? 'Audit again' : 'Audit'}
    </Button>
  );
  return { audit, button };
}
