import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../api/client';

export function DownloadLink({ gameId, own }: { gameId: string; own: boolean }): ReactNode {
  return (
    <a
      href={api().urlOf(`${own ? '' : '/admin'}/games/${gameId}/file`)}
      download
      title="The game as a file, which “bluffhouse verify” checks without this server"
      className="link ml-auto flex min-h-9 items-center gap-1 text-sm"
    >
      <Download aria-hidden className="size-4" />
      Download
    </a>
  );
}
