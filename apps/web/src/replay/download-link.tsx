import type { ReactNode } from 'react';
import { api } from '../api/client';
import { FileLink } from '../ui/file-link';

export function DownloadLink({ gameId, own }: { gameId: string; own: boolean }): ReactNode {
  return (
    <FileLink
      href={api().urlOf(`${own ? '' : '/admin'}/games/${gameId}/file`)}
      title="The game as a file, which “bluffhouse verify” checks without this server"
      className="ml-auto"
    >
      Download
    </FileLink>
  );
}
