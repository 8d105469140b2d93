'use client';

import { Flag } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button, IconButton } from '../ui/button';
import { ReportSheet, type ReportAbout } from './report-sheet';

/** For a table, a button in words. For one player or one thing, a flag beside it. */
export function ReportButton(props: ReportAbout): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const open = (): void => setOpen(true);
  return (
    <>
      {'gameId' in props ? (
        <Button tone="ghost" size="sm" icon={Flag} className="self-center text-muted" onClick={open}>
          Report something
        </Button>
      ) : (
        <IconButton
          icon={Flag}
          label={`Report ${('player' in props ? props.player : props).name}`}
          className="text-muted"
          onClick={open}
        />
      )}
      {isOpen && <ReportSheet about={props} onClose={() => setOpen(false)} />}
    </>
  );
}
