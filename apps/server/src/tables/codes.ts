import { randomInt } from 'node:crypto';
import { CODE_ALPHABET, CODE_LENGTH, notFound } from '@bluffhouse/contracts';
import type { JoinCode } from '@bluffhouse/db';
import { Injectable } from '@nestjs/common';
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import { Resources } from '../platform/resources.js';

const CODE_PATTERN = new RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`);

/** Stricter than the word filter: it finds a word among other letters too, and a code costs nothing to draw again. */
const rudeLetters = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

const randomCode = (): string =>
  Array.from({ length: CODE_LENGTH }, () => CODE_ALPHABET.charAt(randomInt(CODE_ALPHABET.length))).join('');

/** Join codes live in a core table, since a read model might not know a new one yet. */
@Injectable()
export class Codes {
  constructor(private readonly resources: Resources) {}

  async reserve(gameId: string, isTournament = false): Promise<string> {
    for (;;) {
      const code = randomCode();
      if (rudeLetters.hasMatch(code)) continue;
      const data = [{ code, gameId, isTournament }];
      const { count } = await this.resources.database.joinCode.createMany({ data, skipDuplicates: true });
      if (count > 0) return code;
    }
  }

  /** A code's tournament, or the latest game that was opened under it, not counting its rematches. */
  async find(code: string): Promise<JoinCode> {
    const row = CODE_PATTERN.test(code) && (await this.resources.database.joinCode.findUnique({ where: { code } }));
    if (!row) throw notFound('code-not-found', 'No table has that code. Check it and try again.');
    return row;
  }

  async moveOn(code: string, from: string, to: string): Promise<void> {
    await this.resources.database.joinCode.updateMany({ where: { code, gameId: from }, data: { gameId: to } });
  }
}
