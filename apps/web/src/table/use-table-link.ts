import { useSite } from '../session/use-site';

/** The link that seats a friend: on the server's public address if it has one, since the host may be on localhost. */
export function useTableLink(code: string): string {
  const origin = useSite()?.publicUrl ?? location.origin;
  return `${origin.replace(/\/+$/, '')}/table/?code=${encodeURIComponent(code)}`;
}
