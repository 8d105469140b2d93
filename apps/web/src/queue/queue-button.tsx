import { TrendingUp } from 'lucide-react';
import { useRouter } from 'next/navigation';
import type { ComponentProps, ReactNode } from 'react';
import { enterQueue, queuePath } from '../api/queue-queries';
import { useSession } from '../session/session';
import { Button } from '../ui/button';
import { attempt, useAction } from '../ui/use-action';

/** Enters the rated queue and opens its page, which has a way on for a guest, and for someone who is refused. */
export function QueueButton({ game, ...button }: ComponentProps<typeof Button> & { game: string }): ReactNode {
  const { profile } = useSession();
  const router = useRouter();
  const { busy, run } = useAction();
  const enter = async (): Promise<void> => {
    if (profile?.username) await attempt(() => enterQueue(game));
    router.push(queuePath(game));
  };
  return <Button tone="felt" icon={TrendingUp} {...button} busy={busy} onClick={() => run(enter)} />;
}
