import { randomBytes, randomUUID } from 'node:crypto';
import { againstRules, type Actor, type Refusal } from '@bluffhouse/contracts';
import type { CommandContext, PlayerFacts, ReadText } from '@bluffhouse/engine';

export interface CommandSource {
  readonly actor: Actor;
  readonly commandId: string;
}

export const newSeed = (): string => randomBytes(32).toString('hex');

export const sourceOf = (actor: Actor, commandId: string = randomUUID()): CommandSource => ({ actor, commandId });

/** Where the real clock and random source meet the pure rules. */
export const contextOf = (
  { actor, commandId }: CommandSource,
  facts?: PlayerFacts,
  readText?: ReadText,
  newId: () => string = randomUUID,
): CommandContext => ({
  actor,
  commandId,
  facts,
  readText,
  now: Date.now(),
  newId,
});

export const idReused = (): Refusal =>
  againstRules('id-reused', 'That id was already used for another command at this table.');
