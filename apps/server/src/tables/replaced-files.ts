import type { Table } from '@bluffhouse/engine';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { Alarms } from '../platform/alarms.js';
import { logFailure } from '../platform/problems.js';
import { Resources } from '../platform/resources.js';

const filesOf = ({ game, options }: Table): string[] => Object.values(game.keptFiles?.(options) ?? {});

/** Deletes a deck that was replaced in the lobby that it was brought to, since nothing was ever drawn from it. */
@Injectable()
export class ReplacedFiles implements OnModuleDestroy {
  private readonly alarms = new Alarms();

  constructor(private readonly resources: Resources) {}

  /** Not at once: a backup that has just fixed the log's end must still find all the text that its events name. */
  note(before: Table, after: Table): void {
    if (before.options === after.options) return;
    const { database, logger, timing } = this.resources;
    const remove = (id: string): void =>
      void database.text
        .deleteMany({ where: { id, gameId: before.id } })
        .catch((error: unknown) => logFailure(logger, 'A replaced file could not be deleted', error));
    for (const id of filesOf(before))
      if (!filesOf(after).includes(id)) this.alarms.set(id, timing.replacedFileMs, remove);
  }

  onModuleDestroy(): void {
    this.alarms.stop();
  }
}
