import { isDeepStrictEqual } from 'node:util';
import { sum, type CommandContext, type Decided, type ResolveOptions } from '@bluffhouse/engine';
import { Injectable } from '@nestjs/common';
import { copyLines } from '../texts/lines.js';
import { Workers } from '../workers/workers.js';
import { job as resolveOptions, type OptionsToResolve } from './resolve-options.job.js';

/** Options above this weight, which is about their length as JSON, are checked on another thread. */
const MAX_SHORT = 8192;

function weightOf(value: unknown): number {
  if (typeof value === 'string') return value.length + 8;
  return typeof value === 'object' && value !== null ? sum(Object.values(value).map(weightOf)) + 8 : 8;
}

const areLong = (options: object | undefined): boolean => weightOf(options) > MAX_SHORT;

interface Resolved extends Pick<Decided, 'texts'> {
  readonly options: ReturnType<ResolveOptions>;
}

class Unresolved extends Error {
  constructor(readonly request: OptionsToResolve) {
    super('These options are for another thread.');
  }
}

const stopAtOptions: ResolveOptions = (game, current, input = {}, _keepText, earlier) => {
  const copied = earlier && {
    carry: earlier.carry,
    lines: copyLines(game.textsCarried?.(earlier.carry) ?? [], earlier.readText),
  };
  throw new Unresolved({ gameId: game.id, current, input, earlier: copied });
};

/** Checking a full deck can take a second. */
@Injectable()
export class LongOptions {
  /** By the options as they were sent. A command that is decided again after a conflict then has the same texts. */
  private readonly latest = new WeakMap<object, { request: OptionsToResolve; resolved: Resolved }>();

  constructor(private readonly workers: Workers) {}

  /** `decide` first runs only as far as the options, so that whoever may not change them costs no work. */
  async decide<Result extends Pick<Decided, 'texts'>>(
    options: object | undefined,
    context: () => CommandContext,
    decide: (context: CommandContext) => Result,
  ): Promise<Result> {
    const first = context();
    try {
      return decide(areLong(options) ? { ...first, resolveOptions: stopAtOptions } : first);
    } catch (error) {
      if (!(error instanceof Unresolved)) throw error;
      const playerId = 'playerId' in first.actor ? first.actor.playerId : '';
      const resolved = await this.resolve(playerId, options ?? {}, error.request);
      const decided = decide({ ...context(), resolveOptions: () => resolved.options });
      return { ...decided, texts: [...decided.texts, ...resolved.texts] };
    }
  }

  private async resolve(playerId: string, options: object, request: OptionsToResolve): Promise<Resolved> {
    const latest = this.latest.get(options);
    if (latest && isDeepStrictEqual(latest.request, request)) return latest.resolved;
    const resolved = await this.workers.run(playerId, resolveOptions, request, {});
    this.latest.set(options, { request, resolved });
    return resolved;
  }
}
