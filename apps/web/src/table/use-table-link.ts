import { useSite } from '../session/use-site';

/** What a code opens, which is also the name of its page. */
export type CodeKind = 'table' | 'tournament';

/** The link that seats a friend: on the server's public address if it has one, since the host may be on localhost. */
export function useTableLink(code: string, kind: CodeKind = 'table'): string {
  const origin = useSite()?.publicUrl ?? location.origin;
  return `${origin.replace(/\/+$/, '')}/${kind}/?code=${encodeURIComponent(code)}`;
}
