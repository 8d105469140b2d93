'use client';

import { Flag } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button, IconButton } from '../ui/button';
import { ReportSheet, type Reported } from './report-sheet';

type ReportButtonProps =
  /** Lets the player pick any name or story of a table. */
  | { gameId: string }
  /** A flag beside one thing. */
  | Reported;

export function ReportButton(props: ReportButtonProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const open = (): void => setOpen(true);
  return (
    <>
      {'gameId' in props ? (
        <Button tone="ghost" size="sm" icon={Flag} className="self-center text-muted" onClick={open}>
          Report something
        </Button>
      ) : (
        <IconButton icon={Flag} label={`Report ${props.name}`} className="text-muted" onClick={open} />
      )}
      {isOpen && <ReportSheet about={props} onClose={() => setOpen(false)} />}
    </>
  );
}
