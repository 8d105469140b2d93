import { statfs } from 'node:fs/promises';
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { DiskFullError, isDiskFull } from './disk-full.js';
import { Loop } from './loop.js';
import { isOutage, logFailure } from './problems.js';
import { Resources } from './resources.js';

/** Postgres stops altogether if it cannot add a 16 MiB file to its write-ahead log, so play stops well before. */
const RESERVE_BYTES = 64 * 1024 * 1024;

/**
 * Finds out whether the database's disk is full. That of the embedded Postgres is measured. Any other is known to be full
 * once Postgres says so, and until a trial write goes in.
 */
@Injectable()
export class Disk implements OnModuleInit, OnModuleDestroy {
  /** Undefined for a Postgres whose disk cannot be seen from here. */
  freeBytes: number | undefined;
  private folder: string | undefined;
  private refusesWrites = false;
  private readonly loop: Loop;

  constructor(private readonly resources: Resources) {
    this.loop = new Loop(
      resources.timing.pollMs,
      () => this.check(),
      (error) => logFailure(resources.logger, 'The disk could not be checked', error),
    );
  }

  get isFull(): boolean {
    return this.resources.health.isDiskFull;
  }

  checkRoom(): void {
    if (this.isFull) throw new DiskFullError();
  }

  /** Learns from a failure, and gives it its true cause: a Postgres that a full disk has stopped only seems away. */
  explain(error: unknown): unknown {
    if (error instanceof DiskFullError) return error;
    if (!isDiskFull(error)) return this.isFull && isOutage(error) ? new DiskFullError(error) : error;
    this.refusesWrites = true;
    this.judge();
    return error;
  }

  async onModuleInit(): Promise<void> {
    const [setting] = await this.resources.database.$queryRaw<{ folder: string | null }[]>`
      select current_setting('bluffhouse.data_folder', true) as folder`;
    this.folder = setting?.folder || undefined;
    await this.measure();
    this.loop.start();
  }

  onModuleDestroy(): Promise<void> {
    return this.loop.stop();
  }

  private get isLow(): boolean {
    return this.freeBytes !== undefined && this.freeBytes < RESERVE_BYTES;
  }

  private async check(): Promise<void> {
    await this.measure();
    if (!this.refusesWrites || this.isLow) return;
    this.refusesWrites = await this.failsToWrite();
    this.judge();
  }

  private async measure(): Promise<void> {
    if (!this.folder) return;
    const disk = await statfs(this.folder).catch(() => undefined);
    // Some network file systems report no size at all.
    this.freeBytes = disk?.blocks ? disk.bavail * disk.bsize : undefined;
    this.judge();
  }

  /** About a megabyte, since a single row may still fit into a page that is half empty. */
  private async failsToWrite(): Promise<boolean> {
    try {
      await this.resources.database.$executeRaw`
        create temporary table room on commit drop as select repeat('x', 1000) from generate_series(1, 1000)`;
      return false;
    } catch (error) {
      // If the trial is not allowed, the next real write must tell.
      return isOutage(error);
    }
  }

  private judge(): void {
    const full = this.isLow || this.refusesWrites;
    if (full === this.isFull) return;
    const { folder, freeBytes } = this;
    const { logger, health } = this.resources;
    if (full) {
      logger.error({ folder, freeBytes }, 'The disk is full. Commands are refused until there is room');
      health.noteFault('disk', new DiskFullError());
    } else {
      logger.warn({ folder, freeBytes }, 'The disk has room again');
      health.noteRecovery('disk');
    }
  }
}
