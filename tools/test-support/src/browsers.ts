import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

// The headless shell is the same engine without the browser's own windows, and opens a visitor much sooner.
const CHROMIUMS = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** The program that the setting names, or else the first of `names` on the PATH. */
export function findProgram(setting: string, names: string[]): string | undefined {
  const folders = [...(process.env.PATH ?? '').split(delimiter).filter(Boolean), '/usr/sbin'];
  return process.env[setting] || names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export const findChromium = (): string | undefined => findProgram('CHROMIUM_PATH', CHROMIUMS);

/** Every program that the browser tests use, by the setting that may name it. */
export const findBrowserPrograms = (): Record<string, string | undefined> => ({
  CHROMIUM_PATH: findChromium(),
  FIREFOX_PATH: findProgram('FIREFOX_PATH', ['firefox-esr', 'firefox']),
  WEBKIT_DRIVER_PATH: findProgram('WEBKIT_DRIVER_PATH', ['WebKitWebDriver']),
  XVFB_PATH: findProgram('XVFB_PATH', ['Xvfb']),
});

/** In CI, a test that lacks its browser fails. Elsewhere it is skipped. */
export const isInCi = (): boolean => !['', '0', 'false'].includes(process.env.CI ?? '');
