import { Injectable } from '@nestjs/common';
import { Resources } from '../platform/resources.js';

/** Since when this node has served without a break, counting the time of a node that it took over from. */
@Injectable()
export class Uptime {
  /** It holds only for as long as the `spell` of good storage in which it was inherited. */
  private inherited: { readonly spell: number; readonly since: number } | undefined;

  constructor(private readonly resources: Resources) {}

  get since(): number {
    const { health, settings } = this.resources;
    // Nobody can move through a node that takes no players, so it must not hide an outage of those that do.
    if (!settings.takesPlayers) return Date.now();
    const { upSince } = health;
    return this.inherited?.spell === upSince ? this.inherited.since : upSince;
  }

  inherit(since: number): void {
    this.inherited = { spell: this.resources.health.upSince, since };
  }
}
