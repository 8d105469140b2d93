import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { family, killNow, until, type Cleanup } from '@bluffhouse/test-support';
import { WINDOW, type Driver } from './driver.js';

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

async function stop(child: ChildProcess): Promise<void> {
  if (child.exitCode !== null || child.signalCode !== null) return;
  killNow(family(child.pid!).slice(1));
  child.kill();
  await once(child, 'exit');
}

/** WebKitGTK cannot run without a screen. Xvfb picks a free display, and prints its number. */
async function startScreen(xvfb: string, cleanup: Cleanup): Promise<string> {
  const screen = spawn(xvfb, ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1024x1024x24'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  cleanup.add(() => stop(screen));
  const [number] = await once(screen.stdout, 'data');
  return `:${parseInt(number)}`;
}

/** The driver starts WebKitGTK's MiniBrowser, which fetches nothing by itself, and speaks W3C WebDriver. */
export async function launchWebKit([webDriver, xvfb]: string[], home: string, cleanup: Cleanup): Promise<Driver> {
  // This is what WebKitGTK reports as `prefers-reduced-motion`.
  mkdirSync(join(home, '.config/gtk-3.0'), { recursive: true });
  writeFileSync(join(home, '.config/gtk-3.0/settings.ini'), '[Settings]\ngtk-enable-animations=false\n');
  const [DISPLAY, port] = await Promise.all([startScreen(xvfb, cleanup), freePort()]);
  const env = { PATH: process.env.PATH, HOME: home, DISPLAY, NO_AT_BRIDGE: '1', WEBKIT_DISABLE_COMPOSITING_MODE: '1' };
  const driver = spawn(webDriver, [`--port=${port}`], { env, stdio: 'ignore' });
  cleanup.add(() => stop(driver));

  let base = `http://127.0.0.1:${port}`;
  async function ask(path: string, body?: object) {
    const response = await fetch(base + path, body && { method: 'POST', body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit refused ${path}: ${value.error}. ${value.message}`);
    return value;
  }
  await until('WebKitWebDriver to listen', () => ask('/status').catch(() => false));
  const { sessionId } = await ask('/session', { capabilities: { alwaysMatch: { proxy: { proxyType: 'direct' } } } });
  base += `/session/${sessionId}`;
  await ask('/window/rect', WINDOW);

  const act = (type: string, actions: object[]) => ask('/actions', { actions: [{ id: type, type, actions }] });
  return {
    open: (url) => ask('/url', { url }),
    run: (inPage, argument) => ask('/execute/sync', { script: `return (${inPage})(arguments[0])`, args: [argument] }),
    tap: (point) =>
      act('pointer', [
        { type: 'pointerMove', duration: 0, ...point },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ]),
    type: (text) =>
      act(
        'key',
        [...text].flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value }))),
      ),
    screenshot: async () => Buffer.from(await ask('/screenshot'), 'base64'),
  };
}
