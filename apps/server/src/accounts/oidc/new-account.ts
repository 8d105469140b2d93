import { randomInt, randomUUID } from 'node:crypto';
import { forbidden, MAX_USERNAME_LENGTH } from '@bluffhouse/contracts';
import type { Player, Transaction } from '@bluffhouse/db';
import { isIdentityBanned, isUsernameBanned } from '../../links/ban-reach.js';
import { FIRST_ADMIN } from '../usernames.js';
import type { Person } from './person.js';

const SUFFIX_DIGITS = 6;

/** An account that has the same username is someone else's, so this one gets a number. */
async function freeUsername(transaction: Transaction, wanted: string): Promise<string> {
  const stem = wanted.slice(0, MAX_USERNAME_LENGTH - SUFFIX_DIGITS - 1);
  for (let username = wanted; ; username = `${stem}-${randomInt(10 ** SUFFIX_DIGITS)}`) {
    const isTaken = username === FIRST_ADMIN || (await transaction.player.count({ where: { username } })) > 0;
    if (!isTaken && !(await isUsernameBanned(transaction, username))) return username;
  }
}

export async function linkIdentity(transaction: Transaction, playerId: string, person: Person): Promise<void> {
  const { issuer, subject } = person;
  if (await isIdentityBanned(transaction, person)) throw forbidden('identity-banned', 'You are banned from this site.');
  await transaction.identity.create({ data: { playerId, issuer, subject } });
}

/** Makes the account of someone who is new here. A guest keeps their id, and so their name and history. */
export async function newAccountFor(transaction: Transaction, person: Person, guest: Player | null): Promise<Player> {
  const username = await freeUsername(transaction, person.username);
  const player = guest
    ? await transaction.player.update({ where: { id: guest.id }, data: { username } })
    : await transaction.player.create({ data: { id: randomUUID(), name: person.name, username } });
  await linkIdentity(transaction, player.id, person);
  // They were a guest's, and have not been to the provider.
  await transaction.session.deleteMany({ where: { playerId: player.id } });
  return player;
}
