import { parseArgs } from 'node:util';
import { COMMANDS, type Command } from './commands.js';
import { helpFor, overview } from './help.js';
import { PlainError, UsageError, explain } from './problems.js';
import { endProgress } from './progress.js';
import { RELEASE } from './release.js';

/** Runs the `bluffhouse` command to its end, and returns its exit code. */
export async function main(args: string[]): Promise<number> {
  try {
    await dispatch(args);
    return 0;
  } catch (error) {
    endProgress();
    console.error(explain(error) ?? error);
    return error instanceof PlainError ? error.exitCode : 1;
  }
}

async function dispatch(args: string[]): Promise<void> {
  const { words, flags, valued } = parse(args);
  if (flags.has('version')) return console.log(RELEASE);
  const wantsHelp = flags.delete('help') || words[0] === 'help';
  const [name, ...operands] = words[0] === 'help' ? words.slice(1) : words;
  if (name === undefined) {
    const [stray] = flags;
    if (stray !== undefined && !wantsHelp) throw new UsageError(`${spelled(stray)} needs a command before it.`);
    return console.log(overview(COMMANDS));
  }
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (!command) throw new UsageError(`There is no command "${name}".`);
  if (wantsHelp) return console.log(helpFor(name, command));

  const unknown = [...flags].find((flag) => !Object.hasOwn(command.flags, flag));
  if (unknown !== undefined) throw new UsageError(`"${name}" has no option ${spelled(unknown)}.`, name);
  if (valued !== undefined) throw new UsageError(`${valued} takes no value.`, name);
  checkOperands(name, command, operands);
  const run = await command.load();
  await run({ operands, flags, env: process.env });
}

const spelled = (flag: string): string => (flag.length === 1 ? `-${flag}` : `--${flag}`);

function checkOperands(name: string, { takes: [least, most], operands: shape }: Command, operands: string[]): void {
  if (operands.length < least) throw new UsageError(`"${name}" needs: ${shape}.`, name);
  if (operands.length <= most) return;
  // One word too many may be a password, which must not be printed.
  if (name === 'admin') throw new UsageError('"admin" never takes a password as an argument.', name);
  throw new UsageError(
    `"${name}" takes ${shape ? `only ${shape}` : 'no arguments'}, but was given "${operands[most]}".`,
    name,
  );
}

function parse(args: string[]): { words: string[]; flags: Set<string>; valued: string | undefined } {
  const options = { help: { type: 'boolean', short: 'h' }, version: { type: 'boolean', short: 'v' } } as const;
  // Not strict, since each command has options of its own.
  const { positionals, tokens } = parseArgs({ args, options, strict: false, tokens: true });
  const given = tokens.filter((token) => token.kind === 'option');
  const valued = given.find(({ value }) => value !== undefined)?.rawName;
  return { words: positionals, flags: new Set(given.map(({ name }) => name)), valued };
}
