import { createInterface } from 'node:readline/promises';
import { Writable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { PlainError } from './problems.js';

/** Without the line end that `echo` and editors add. */
export async function readPassword(): Promise<string> {
  const password = (await text(process.stdin)).replace(/\r?\n$/, '');
  if (/[\r\n]/.test(password)) throw new PlainError('Standard input has several lines. Give the password alone.');
  return password;
}

/** Asks twice, and shows nothing of what is typed. An empty answer is asked for only once. */
export async function promptForPassword(signal: AbortSignal): Promise<string> {
  const nowhere = new Writable({ write: (_chunk, _encoding, done) => done() });
  const terminal = createInterface({ input: process.stdin, output: nowhere, terminal: true, historySize: 0, signal });
  // Ctrl-C and Ctrl-D end the lines.
  const lines = terminal[Symbol.asyncIterator]();
  async function ask(question: string): Promise<string> {
    process.stderr.write(question);
    const answer = await lines.next();
    process.stderr.write('\n');
    if (answer.done) throw new PlainError('Interrupted. Nothing was changed.');
    return answer.value;
  }
  try {
    const password = await ask('New password (or Enter, to have one generated): ');
    if (password === '' || password === (await ask('The same again: '))) return password;
    throw new PlainError('The two passwords differ. Nothing was changed.');
  } finally {
    terminal.close();
  }
}
