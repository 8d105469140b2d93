import { Tv } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '../ui/button';

export function BigScreenLink({ code, size }: { code: string; size?: 'tile' }): ReactNode {
  return (
    <ButtonLink href={`/screen/?code=${encodeURIComponent(code)}`} target="_blank" tone="felt" size={size} icon={Tv}>
      Big screen
    </ButtonLink>
  );
}
