import { expect, type Page } from '@playwright/test';
import { PASSWORD } from './accounts.js';

/** Calls the API with the page's own cookie: a POST if there is `data`. A refusal fails the test. */
export async function callApi(page: Page, path: string, data?: object) {
  const response = await page.request.fetch(`/api/v1${path}`, { method: data ? 'POST' : 'GET', data });
  expect(response.ok(), await response.text()).toBe(true);
  return response.status() === 204 ? undefined : response.json();
}

/** Signs in without the form. */
export const enterAs = (page: Page, username: string, password = PASSWORD) =>
  callApi(page, '/sessions', { username, password });
