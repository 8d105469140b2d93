import '@fontsource-variable/fraunces/wght.css';
import '@fontsource-variable/outfit/wght.css';
import type { Metadata, Viewport } from 'next';
import type { ReactNode } from 'react';
import { QueryProvider } from '../api/query-provider';
import { AcceptanceGate } from '../documents/acceptance-gate';
import { StandingProvider } from '../moderation/standing';
import { SessionProvider } from '../session/session';
import { BrandedTab } from '../site/brand';
import { NoticeBanner } from '../site/notice-banner';
import { OldBrowserNotice } from '../site/old-browser-notice';
import { Usher } from '../tournament-parts/usher';
import { Toasts } from '../ui/toasts';
import './theme.css';

export const metadata: Metadata = {
  title: { default: 'Bluffhouse', template: '%s · Bluffhouse' },
  description: 'Bluffing games for two to eight players, on any phone. No download and no sign-up.',
};

export const viewport: Viewport = { themeColor: '#0b271e', interactiveWidget: 'resizes-content' };

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en">
      <body>
        <OldBrowserNotice />
        <QueryProvider>
          <SessionProvider>
            <BrandedTab />
            <NoticeBanner />
            <Usher />
            <StandingProvider>
              <AcceptanceGate>{children}</AcceptanceGate>
            </StandingProvider>
          </SessionProvider>
        </QueryProvider>
        <Toasts />
      </body>
    </html>
  );
}
