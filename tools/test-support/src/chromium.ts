import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

// The headless shell is the same engine without the browser's own windows, and opens a visitor much sooner.
const PROGRAMS = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** The browser that CHROMIUM_PATH names, or else one on the PATH. */
export function findChromium({ CHROMIUM_PATH, PATH = '' } = process.env): string | undefined {
  const folders = PATH.split(delimiter).filter(Boolean);
  return CHROMIUM_PATH || PROGRAMS.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}
