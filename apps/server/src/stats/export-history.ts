import { Readable } from 'node:stream';
import type { History, HistoryExport } from '@bluffhouse/contracts';
import { Query, QueryBus, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { GetHistory } from './get-history.js';
import { HISTORY_FILES } from './history-files.js';

const GAMES_AT_ONCE = 500;

export interface Download {
  readonly type: string;
  readonly name: string;
  readonly body: Readable;
}

export class ExportHistory extends Query<Download> {
  constructor(
    readonly playerId: string,
    readonly request: HistoryExport,
  ) {
    super();
  }
}

/** Streams a page at a time, so a long history needs no more memory than a short one. */
@QueryHandler(ExportHistory)
export class ExportHistoryHandler implements IQueryHandler<ExportHistory> {
  constructor(private readonly queries: QueryBus) {}

  async execute({ playerId, request }: ExportHistory): Promise<Download> {
    const { format, timeZone = 'UTC', ...filter } = request;
    const read = (cursor?: string): Promise<History> =>
      this.queries.execute(new GetHistory(playerId, playerId, { ...filter, cursor, limit: GAMES_AT_ONCE }));
    // Read before the answer begins, so that a refusal is still a problem document.
    const first = await read();
    async function* pages(): AsyncIterable<History> {
      for (let page: History | null = first; page; page = page.next ? await read(page.next) : null) yield page;
    }
    const file = HISTORY_FILES[format];
    const body = Readable.from(file.write(first, pages(), timeZone), { objectMode: false });
    return { type: file.type, name: `bluffhouse-history.${format}`, body };
  }
}
