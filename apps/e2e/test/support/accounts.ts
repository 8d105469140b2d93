import type { Page } from '@playwright/test';
import { button } from './visitors.js';

export const PASSWORD = 'a long enough password';

export const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });

/** Fills in and sends the sign-in form that the page shows. */
export async function signIn(page: Page, username: string, password = PASSWORD): Promise<void> {
  await field(page, 'Username').fill(username);
  await field(page, 'Password').fill(password);
  await button(page, 'Sign in').click();
}
