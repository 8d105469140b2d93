import { Shuffle } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../../ui/button';
import type { Send } from '../screens';

/** For the corner of a topic's card. */
export function SwapTopic({ turn, index, send }: { turn: number; index: number; send: Send }): ReactNode {
  return (
    <IconButton
      icon={Shuffle}
      label={`Swap topic ${index + 1}`}
      onClick={() => void send({ type: 'RedrawTopic', turn, index })}
      className="-m-2 hover:bg-ink/10!"
    />
  );
}
