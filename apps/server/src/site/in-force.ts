import { DOCUMENT_KINDS, type DocumentVersion } from '@bluffhouse/contracts';
import type { Transaction } from '@bluffhouse/db';

export interface InForce extends DocumentVersion {
  readonly asksFrom: number;
}

/** The latest version of each document, unless that withdrew it. */
export const documentsInForce = (database: Transaction): Promise<InForce[]> => database.$queryRaw<InForce[]>`
  select kind, version, asks_from as "asksFrom"
  from (select distinct on (kind) * from core.site_documents order by kind, version desc) latest
  where markdown is not null order by array_position(${[...DOCUMENT_KINDS]}::text[], kind)`;
