import { Refusal } from '@bluffhouse/contracts';
import { Injectable } from '@nestjs/common';
import type { Metric } from 'prom-client';
import { isOutage } from './problems.js';
import { counterOf, histogramOf, Tally } from './tally.js';

const OUTCOMES = ['accepted', 'refused', 'unavailable', 'failed'] as const;
type Outcome = (typeof OUTCOMES)[number];
type CommandTally = Tally<Outcome>;

export function outcomeOf(error: unknown): Outcome {
  if (error instanceof Refusal) return error.status === 503 ? 'unavailable' : 'refused';
  return isOutage(error) ? 'unavailable' : 'failed';
}

/** What this node has been asked to do. Every label comes from the code, never from what was sent. */
@Injectable()
export class Traffic {
  private readonly commands = new Map<string, CommandTally>();
  private readonly routes = new Map<string, Tally<number>>();

  /** From the first call on, each of the type's outcomes is reported, as 0 if need be. */
  ofCommand(type: string): CommandTally {
    let tally = this.commands.get(type);
    if (tally) return tally;
    this.commands.set(type, (tally = new Tally<Outcome>({ type })));
    for (const outcome of OUTCOMES) tally.counts.set(outcome, 0);
    return tally;
  }

  /** Node's parser lets only a fixed list of methods through. */
  ofRoute(method: string, route: string): Tally<number> {
    const key = method + route;
    let tally = this.routes.get(key);
    if (!tally) this.routes.set(key, (tally = new Tally({ method, route })));
    return tally;
  }

  metrics(): Metric[] {
    const commands = (): Iterable<CommandTally> => this.commands.values();
    const routes = (): Iterable<Tally<number>> => this.routes.values();
    return [
      counterOf('bluffhouse_commands_total', 'Commands at tables, from players, bots and clocks.', 'outcome', commands),
      histogramOf('bluffhouse_command_duration_seconds', 'From a command to its durable answer.', commands),
      counterOf('bluffhouse_http_requests_total', 'HTTP requests that were answered.', 'status', routes),
      histogramOf('bluffhouse_http_request_duration_seconds', 'From a request to the end of its answer.', routes),
    ];
  }
}
