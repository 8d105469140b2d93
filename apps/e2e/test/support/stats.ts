import type { Page } from '@playwright/test';
import { signIn } from './accounts.js';
import { button } from './visitors.js';

export const heading = (page: Page, name: string) => page.getByRole('heading', { name, exact: true });

export async function enter(page: Page, username: string, next: string) {
  await page.goto(`/sign-in/?next=${next}`);
  await signIn(page, username);
  await page.waitForURL(`**${next}`);
}

/** Opens the leaderboards as a new guest. */
export async function seeLeaderboards(stranger: Page) {
  await stranger.goto('/leaderboards/');
  await button(stranger, 'Continue as a guest').click();
  await stranger.getByLabel('Your name').fill('Stranger');
  await button(stranger, 'Continue').click();
}
