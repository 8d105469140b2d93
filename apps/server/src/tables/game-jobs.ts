import { Injectable } from '@nestjs/common';
import { Texts } from '../texts/texts.js';
import type { Job, Services } from '../workers/job.js';
import { Workers } from '../workers/workers.js';
import { GameLog } from './game-log.js';
import type { GameSource } from './game-source.js';

/** Runs work on a whole game off the thread that plays. It reads the store, never a cached table. */
@Injectable()
export class GameJobs {
  private readonly source: GameSource = {
    events: async (gameId, after, limit) => JSON.stringify(await this.log.readPage(gameId, after, limit)),
    entries: (playerIds, textIds) => this.texts.entries(playerIds, textIds),
  };

  constructor(
    private readonly workers: Workers,
    private readonly log: GameLog,
    private readonly texts: Texts,
  ) {}

  run<Input, Output, More extends Services>(
    playerId: string,
    job: Job<Input, Output, GameSource & NoInfer<More>>,
    input: NoInfer<Input>,
    more: More,
  ): Promise<Output> {
    return this.workers.run(playerId, job, input, { ...this.source, ...more });
  }
}
