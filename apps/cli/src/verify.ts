import { existsSync } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { verifyGameFile, verifyStoredGame, type Verification } from '@bluffhouse/server';
import type { Invocation } from './commands.js';
import { interruptible, visit } from './installation.js';
import { PlainError, blameFile } from './problems.js';
import { plural } from './progress.js';

const GAME_ID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;
const MAX_FILE_MIB = 64;
const DIFFERS = 3;

/** A file may come from anyone, and must not be able to steer the terminal. */
const printable = (text: string): string => text.replace(/[\p{Cc}\p{Cf}]/gu, '?');

async function verifyFile(path: string): Promise<Verification> {
  if (!existsSync(path)) throw new PlainError(`"${path}" is neither a file nor the id of a game.`);
  const found = await stat(path);
  if (!found.isFile()) throw new PlainError(`${path} is not a file.`);
  if (found.size > MAX_FILE_MIB * 2 ** 20)
    throw new PlainError(`${path} is over ${MAX_FILE_MIB} MiB, so it is no game file.`);
  try {
    return verifyGameFile(path, await readFile(path));
  } catch (error) {
    if (error instanceof Error) error.message = printable(error.message);
    throw error;
  }
}

function describe({ gameId, title, audit, trustsOpening }: Verification): string[] {
  const heading = `${title}, game ${gameId}`;
  if (audit.verdict === 'cannot-check') return [heading];
  const { commitment, draws, commands, difference, live } = audit;
  const ending = (agrees: boolean): string => (agrees ? '.' : ', and then one did not.');
  const lines = [
    heading,
    `Commitment: the seed ${commitment.agrees ? 'hashes' : 'does not hash'} to ${commitment.published}`,
    `Draws:      ${draws.checked} came out as the seed gives${ending(draws.agrees)}`,
    `Rules:      ${plural(commands.checked, 'command')}, decided again, gave the recorded events${ending(commands.agrees)}`,
  ];
  if (trustsOpening) lines.push('This is a rematch. What it inherits from the game before was taken on trust.');
  if (live && !difference) lines.push('The game is still being played.');
  if (!difference) return lines;
  const { expected, recorded, refusal } = difference;
  const none = refusal
    ? `nothing; the rules refuse this command (${refusal})`
    : 'nothing; the rules give no event here';
  return [
    ...lines,
    `Expected:   ${expected ? JSON.stringify(expected) : none}`,
    `Recorded:   ${recorded ? JSON.stringify(recorded) : 'nothing; the record stops short'}`,
  ];
}

export async function verify({ operands: [subject = ''], env }: Invocation): Promise<void> {
  const verification =
    GAME_ID.test(subject) && !existsSync(subject)
      ? await interruptible('The game was not checked.', (signal) =>
          visit({ env, signal }, (settings) => verifyStoredGame(settings, subject.toLowerCase())),
        )
      : await verifyFile(subject).catch(blameFile('read', subject));
  for (const line of describe(verification)) console.log(printable(line));
  const { audit } = verification;
  if (audit.verdict === 'cannot-check') throw new PlainError(printable(`It cannot be checked. ${audit.detail}`));
  if (audit.verdict === 'agrees') return console.log(`All ${plural(audit.events, 'event')} agree.`);
  throw new PlainError(`The record differs at revision ${audit.difference?.revision ?? 0}.`, DIFFERS);
}
