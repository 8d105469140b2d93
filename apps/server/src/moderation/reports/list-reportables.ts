import type { Reportables } from '@bluffhouse/contracts';
import { peopleOf } from '@bluffhouse/engine';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Presence } from '../../presence/presence.js';
import { Admission } from '../../tables/admission.js';
import { job as mask } from '../../texts/mask.job.js';
import { readingOf, Texts } from '../../texts/texts.js';
import { Workers } from '../../workers/workers.js';
import { RULING_NOTE, ShownTexts } from '../shown-texts.js';
import { named } from '../views.js';

const MAX_PEOPLE = 60;

export class ListReportables extends Query<Reportables> {
  constructor(
    readonly playerId: string,
    readonly gameId: string,
  ) {
    super();
  }
}

@QueryHandler(ListReportables)
export class ListReportablesHandler implements IQueryHandler<ListReportables> {
  constructor(
    private readonly admission: Admission,
    private readonly presence: Presence,
    private readonly shown: ShownTexts,
    private readonly texts: Texts,
    private readonly workers: Workers,
  ) {}

  async execute({ playerId, gameId }: ListReportables): Promise<Reportables> {
    const table = await this.admission.tableFor(gameId, playerId);
    const seatedIds = peopleOf(table);
    const people = new Set([...seatedIds, ...this.presence.connected(gameId)]);
    people.delete(playerId);
    const shown = (await this.shown.at(table, { playerId })).filter(
      ({ authorId, kind, hidden }) => authorId !== playerId && kind !== RULING_NOTE && !hidden,
    );
    shown.sort((one, other) => other.at.localeCompare(one.at));
    const typed = shown.map(({ text }) => text);
    const bodies = table.settings.wordFilter ? await this.workers.run(playerId, mask, typed, {}) : typed;
    return this.texts.join(readingOf(table, playerId), (lookups) => ({
      players: [...people]
        .slice(0, MAX_PEOPLE)
        .map((id) => ({ ...named(id, lookups), seated: seatedIds.includes(id) })),
      texts: shown.map(({ id, kind, authorId, round }, at) => ({
        textId: id,
        kind,
        author: named(authorId, lookups),
        round,
        text: bodies[at] ?? '',
      })),
    }));
  }
}
