import type { Cleanup } from '@bluffhouse/test-support';
import { launch } from 'puppeteer-core';
import { WINDOW, type Driver } from './driver.js';

/** What Firefox would still fetch by itself, beyond what Puppeteer switches off. The server's address needs no DNS. */
const NO_BACKGROUND_NETWORKING = {
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'dom.push.connection.enabled': false,
  'browser.region.network.url': '',
  'extensions.systemAddon.update.enabled': false,
  'services.settings.server': 'data:,',
};

export async function launchFirefox([executablePath]: string[], home: string, cleanup: Cleanup): Promise<Driver> {
  const browser = await launch({
    browser: 'firefox',
    executablePath,
    defaultViewport: WINDOW,
    // A release build obeys `services.settings.server` only with this variable.
    env: { PATH: process.env.PATH, HOME: home, MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' },
    extraPrefsFirefox: { ...NO_BACKGROUND_NETWORKING, 'ui.prefersReducedMotion': 1 },
  });
  cleanup.add(() => browser.close());
  const [page] = await browser.pages();
  await page.setViewport(WINDOW);
  return {
    open: (url) => page.goto(url),
    run: (inPage, argument) => page.evaluate(inPage as any, argument) as any,
    tap: ({ x, y }) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    screenshot: async () => Buffer.from(await page.screenshot()),
  };
}
