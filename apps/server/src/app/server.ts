import 'reflect-metadata';
import type { AddressInfo } from 'node:net';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { FirstAdmin } from '../accounts/first-admin.js';
import { Demo } from '../demo/demo.js';
import { createApp } from './create-app.js';
import { Drain } from './drain.js';
import { createLogger } from '../platform/logger.js';
import { openStorage } from './storage.js';
import type { ServerSettings } from '../platform/settings.js';

export interface RunningServer {
  readonly port: number;
  /** For whoever started the server to read. */
  readonly notices: string[];
  /** Drains the node, and then stops it. */
  close(): Promise<void>;
}

/** Migrates the database, and serves the API, the WebSocket and the pages on one port. */
export async function startServer(settings: ServerSettings): Promise<RunningServer> {
  const storage = await openStorage({ ...settings, serves: true }, createLogger(settings.logLevel));
  let app: NestFastifyApplication | undefined;
  let drain: Drain | undefined;

  async function close(): Promise<void> {
    await drain?.run();
    await app?.close();
    await storage.close();
  }

  try {
    app = await createApp(storage);
    drain = new Drain(app);
    const firstAdmin = app.get(FirstAdmin);
    // A chosen password works from the first request on. A generated one waits until the start can no longer fail,
    // since a start that fails shows no notices.
    const notices = settings.adminPassword ? await firstAdmin.createWith(settings.adminPassword) : [];
    await app.listen(settings.port, settings.host);
    if (settings.demo) notices.push(await app.get(Demo).fill());
    if (!settings.adminPassword) notices.push(...(await firstAdmin.createWithNewPassword()));
    return { port: (app.getHttpServer().address() as AddressInfo).port, notices, close };
  } catch (error) {
    await close();
    throw error;
  }
}
