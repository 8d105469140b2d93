import { useRouter, useSearchParams } from 'next/navigation';
import { returnPath } from '../session/return-path';
import { useSession } from '../session/session';
import { notify } from '../ui/toasts';

interface Return {
  readonly next: string;
  /** Takes someone who has just come in back to where they were. */
  readonly goBack: (greeting: string) => Promise<void>;
}

export function useReturn(): Return {
  const { refresh, liveStatus } = useSession();
  const router = useRouter();
  const next = returnPath(useSearchParams().get('next'));
  const goBack = async (greeting: string): Promise<void> => {
    // A guest who was shut out keeps their id, so only a new page would open their socket again.
    if (liveStatus === 'closed') return location.replace(next);
    await refresh();
    notify(greeting, 'success');
    router.replace(next);
  };
  return { next, goBack };
}
