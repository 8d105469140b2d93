import { randomInt } from 'node:crypto';
import { CODE_ALPHABET, RECOVERY_CODE_COUNT, tidyCode } from '@bluffhouse/contracts';
import type { Transaction } from '@bluffhouse/db';
import { hashToken } from '../../http/auth/tokens.js';

/** Sixteen characters are 79 random bits, so a fast hash is enough, and guesses need no limit of their own. */
const GROUPS = 4;
const GROUP_LENGTH = 4;

const newGroup = (): string =>
  Array.from({ length: GROUP_LENGTH }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join('');

const hashOf = (playerId: string, code: string): string => hashToken(`${playerId} ${tidyCode(code)}`);

export async function replaceRecoveryCodes({ recoveryCode }: Transaction, playerId: string): Promise<string[]> {
  const codes = Array.from({ length: RECOVERY_CODE_COUNT }, () => Array.from({ length: GROUPS }, newGroup).join('-'));
  await recoveryCode.deleteMany({ where: { playerId } });
  await recoveryCode.createMany({ data: codes.map((code) => ({ playerId, codeHash: hashOf(playerId, code) })) });
  return codes;
}

/** Resolves with whether the player had this code. */
export async function spendRecoveryCode(transaction: Transaction, playerId: string, code: string): Promise<boolean> {
  const where = { playerId, codeHash: hashOf(playerId, code) };
  return (await transaction.recoveryCode.deleteMany({ where })).count > 0;
}
