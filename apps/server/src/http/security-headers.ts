import { createHash } from 'node:crypto';
import type { INestApplication } from '@nestjs/common';

const INLINE_SCRIPT = /<script\b[^>]*>([^]*?)<\/script>/gi;

const hashSource = (script: string): string => `'sha256-${createHash('sha256').update(script).digest('base64')}'`;

/** There is no `upgrade-insecure-requests`: on a home network there is no HTTPS to upgrade to. */
const directives = (scriptHashes: readonly string[]): Record<string, string[]> => ({
  'default-src': ["'self'"],
  'script-src': ["'self'", ...scriptHashes],
  // React and the API docs write style attributes.
  'style-src': ["'self'", "'unsafe-inline'"],
  'img-src': ["'self'", 'data:', 'blob:'],
  'font-src': ["'self'", 'data:'],
  'object-src': ["'none'"],
  'base-uri': ["'none'"],
  'form-action': ["'self'"],
  'frame-ancestors': ["'self'"],
});

/** The content security policy that lets one exported page run its own inline scripts, and no others. */
export function policyOfPage(html: string): string {
  const scripts = [...html.matchAll(INLINE_SCRIPT)].flatMap(([, script]) => script || []);
  return Object.entries(directives([...new Set(scripts.map(hashSource))]))
    .map(([name, sources]) => `${name} ${sources.join(' ')}`)
    .join('; ');
}

export function useSecurityHeaders(app: INestApplication): void {
  app.useSecurityHeaders({
    contentSecurityPolicy: { useDefaults: false, directives: directives([]) },
    // Under `no-referrer` a browser may send `Origin: null` to our own routes.
    referrerPolicy: { policy: 'same-origin' },
    // This is for whatever ends TLS, which knows the operator's domains.
    strictTransportSecurity: false,
    // Over plain HTTP, browsers ignore these two with an error in the console.
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });
}
