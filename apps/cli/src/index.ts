import { parseArgs } from 'node:util';
import { HELP } from './help.js';
import { UsageError, explain } from './problems.js';

/** Runs the `bluffhouse` command to its end, and returns its exit code. */
export async function main(args: string[]): Promise<number> {
  try {
    await dispatch(args);
    return 0;
  } catch (error) {
    console.error(explain(error) ?? error);
    return error instanceof UsageError ? 2 : 1;
  }
}

async function dispatch(args: string[]): Promise<void> {
  const { help, demo, words } = parse(args);
  const [command, extra] = words;
  if (help || command === undefined) return console.log(HELP);
  if (command === 'rebuild') {
    if (words.length > 2) throw new UsageError(`"rebuild" takes one name at most, but was also given "${words[2]}".`);
    return (await import('./rebuild.js')).rebuild(process.env, extra);
  }
  if (command !== 'start') throw new UsageError(`There is no command "${command}".`);
  if (extra !== undefined) throw new UsageError(`"start" takes no arguments, but was given "${extra}".`);
  // Loading the server takes a second, which help should not wait for.
  const { start } = await import('./start.js');
  await start(process.env, { demo });
}

function parse(args: string[]): { help: boolean; demo: boolean; words: string[] } {
  try {
    const options = {
      help: { type: 'boolean', short: 'h', default: false },
      demo: { type: 'boolean', default: false },
    } as const;
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
    return { ...values, words: positionals };
  } catch (error) {
    // After its first sentence, Node's message gives advice that fits none of our commands.
    throw new UsageError((error as Error).message.replace(/\. .*/s, '.'));
  }
}
