import { changeAccount, generatePassword } from '@bluffhouse/server';
import type { Invocation } from './commands.js';
import { interruptible, visit } from './installation.js';
import { promptForPassword, readPassword } from './password.js';
import { UsageError } from './problems.js';

export async function admin({ operands: [action, wanted = ''], flags, env }: Invocation): Promise<void> {
  if (action !== 'create' && action !== 'reset-password') {
    throw new UsageError('After "admin" comes "create" or "reset-password", and then a username.', 'admin');
  }
  const piped = flags.has('password-stdin') ? await readPassword() : undefined;
  const generated = generatePassword();
  let password = '';
  const { username, isBanned, hadTotp } = await interruptible('Run this again.', (signal) => {
    const askPassword = async (): Promise<string> =>
      (password = piped ?? ((process.stdin.isTTY && (await promptForPassword(signal))) || generated));
    return visit({ env, signal }, (settings) => changeAccount(settings, { action, username: wanted, askPassword }));
  });
  console.log(
    action === 'create'
      ? `Created the admin "${username}".`
      : `"${username}" has a new password, and is signed out everywhere.`,
  );
  if (password === generated) console.log(`Its password, which is shown only once: ${password}`);
  if (hadTotp) console.log('Its second factor is removed. Set it up again on the account page.');
  if (isBanned) console.log('The account is banned. An admin can lift that; "bluffhouse admin create" makes one.');
}
