import { useEffect, useState } from 'react';
import { api } from '../session/client';

/** The link that seats a friend: on the server's public address if it has one, since the host may be on localhost. */
export function useTableLink(code: string): string {
  const [publicUrl, setPublicUrl] = useState<string | null>(null);
  useEffect(() => {
    api()
      .site()
      .then((site) => setPublicUrl(site.publicUrl))
      // This page's own address will do.
      .catch(() => undefined);
  }, []);
  return `${(publicUrl ?? location.origin).replace(/\/+$/, '')}/table/?code=${encodeURIComponent(code)}`;
}
