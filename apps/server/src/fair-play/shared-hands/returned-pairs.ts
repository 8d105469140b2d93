import type { FairPlayGame } from '@bluffhouse/db';
import { Injectable } from '@nestjs/common';
import { Resources } from '../../platform/resources.js';
import { LATEST_CLEARINGS, type FlagRow } from '../flags.js';
import { sharedFlagFrom } from './find-shared.js';
import { asPairGames } from './pair-evidence.js';

interface ClearedPair {
  readonly id: string;
  readonly playerIds: string[];
  /** It changes with each game and each clearing. */
  readonly key: string;
  /** Those since the clearing, unless the key is known. */
  readonly games: FairPlayGame[] | null;
}

/** The cleared flags for shared hands that new games have raised again. Only pairs who have played on are weighed afresh. */
@Injectable()
export class ReturnedPairs {
  private weighed = new Map<string, FlagRow | null>();

  constructor(private readonly resources: Resources) {}

  async all(): Promise<FlagRow[]> {
    const known = this.weighed;
    const pairs = await this.resources.database.$queryRaw<ClearedPair[]>`
      select id, pairs.player_ids as "playerIds", key,
        case when key not in (select json_array_elements_text(${JSON.stringify([...known.keys()])}::json)) then (
          select json_agg(json_build_object('endedAt', ended_at, 'discount', discount, 'sides', sides) order by number)
          from read.fair_play_games where pair_id = id and started_at > cleared_at) end as games
      from (${LATEST_CLEARINGS}) latest join read.fair_play_pairs pairs on id = flag_id,
        concat_ws(' ', id, extract(epoch from cleared_at), pairs.games) key`;
    this.weighed = new Map(pairs.map((pair) => [pair.key, known.get(pair.key) ?? flagOf(pair)]));
    return [...this.weighed.values()].filter((flag) => flag !== null);
  }
}

function flagOf({ id, playerIds, games }: ClearedPair): FlagRow | null {
  const dated = (games ?? []).map((game) => ({ ...game, endedAt: new Date(game.endedAt) }));
  return sharedFlagFrom(id, playerIds, asPairGames(dated));
}
