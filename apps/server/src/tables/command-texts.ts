import { randomUUID } from 'node:crypto';
import type { KeptText } from '@bluffhouse/engine';

/** The typed text of one command, which is stored once however often a conflict has the command decided again. */
export class CommandTexts {
  private ids: string[] = [];
  private stored: Map<string, KeptText> | undefined;

  /** For one decision. It draws the ids that the decision before it drew. */
  idSource(): () => string {
    let next = 0;
    return () => (this.ids[next++] ??= randomUUID());
  }

  /** False if a decision has given a stored text's id to other words. The next one then draws new ids. */
  accept(texts: readonly KeptText[]): boolean {
    const agrees = texts.every(({ id, kind, body }) => {
      const earlier = this.stored?.get(id);
      return !earlier || (earlier.kind === kind && earlier.body === body);
    });
    if (!agrees) this.ids = [];
    return agrees;
  }

  /** Gives those that it has not been given before. */
  takeNew(texts: readonly KeptText[]): KeptText[] {
    const fresh = texts.filter(({ id }) => !this.stored?.has(id));
    for (const text of fresh) (this.stored ??= new Map()).set(text.id, text);
    return fresh;
  }
}
