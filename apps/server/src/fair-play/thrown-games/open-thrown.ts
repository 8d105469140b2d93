import { Injectable } from '@nestjs/common';
import { linksAmong } from '../../links/linked-players.js';
import { Resources } from '../../platform/resources.js';
import type { FlagRow } from '../flags.js';
import { gamesBetween, loadRuns, thrownFlagFrom } from './find-thrown.js';
import { suspicionOf, type Suspect } from './suspicion.js';

/** A player who has a long run of wins since their last clearing. */
interface Candidate {
  readonly id: string;
  readonly playerId: string;
  readonly clearedAt: Date | null;
  readonly otherIds: string[];
  /** How many games their runs hold, which only grows. */
  readonly length: number;
}

/** The open flags for thrown games. The queue is asked for every few seconds, so only what has changed is weighed. */
@Injectable()
export class OpenThrownFlags {
  private weighed = new Map<string, FlagRow | null>();

  constructor(private readonly resources: Resources) {}

  async all(): Promise<FlagRow[]> {
    const { database } = this.resources;
    const candidates = await database.$queryRaw<Candidate[]>`
      select flag_id as id, player_id as "playerId", cleared_at as "clearedAt", sum(length)::int as length,
        string_to_array(string_agg(array_to_string(beaten_ids, ','), ','), ',') as "otherIds"
      from read.thrown_runs runs,
        lateral (select max(cleared_at) as cleared_at from core.flag_clearings where flag_id = runs.flag_id) latest
      where cleared_at is null or ended_at > cleared_at
      group by flag_id, player_id, cleared_at`;
    const links = await linksAmong(database, candidates);
    const known = this.weighed;
    const cases = candidates.map(({ id, playerId, clearedAt, length }) => {
      const suspect: Suspect = { playerId, links: links.get(playerId) ?? new Map() };
      return { id, clearedAt, suspect, key: JSON.stringify([id, clearedAt, length, [...suspect.links]]) };
    });
    const changed = cases.flatMap(({ id, key }) => (known.has(key) ? [] : [id]));
    const runs = changed.length > 0 ? await loadRuns(database, changed) : [];

    const weighed = new Map<string, FlagRow | null>();
    for (const { id, clearedAt, suspect, key } of cases) {
      if (known.has(key)) {
        weighed.set(key, known.get(key) ?? null);
        continue;
      }
      const own = runs.filter(({ flagId }) => flagId === id);
      // A rebuild has emptied the table since the first query, and that must not be remembered as innocence.
      if (own.length === 0) continue;
      const suspicion = suspicionOf(gamesBetween(own, clearedAt), suspect);
      weighed.set(key, suspicion && thrownFlagFrom(id, suspect, suspicion));
    }
    this.weighed = weighed;
    return [...weighed.values()].filter((flag) => flag !== null);
  }
}
