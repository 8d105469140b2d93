import { randomUUID } from 'node:crypto';
import { MIN_PASSWORD_LENGTH } from '@bluffhouse/contracts';
import { Injectable } from '@nestjs/common';
import { Resources } from '../platform/resources.js';
import { generatePassword, Passwords } from './passwords.js';
import { FIRST_ADMIN } from './usernames.js';

/** Creates the account `admin` in an installation that has no admin. Each method returns notices for the operator. */
@Injectable()
export class FirstAdmin {
  constructor(
    private readonly resources: Resources,
    private readonly passwords: Passwords,
  ) {}

  async createWith(password: string): Promise<string[]> {
    const isWeak = (await this.create(password)) && password.length < MIN_PASSWORD_LENGTH;
    return isWeak ? [`ADMIN_PASSWORD is short. Sign in as "${FIRST_ADMIN}" and change it.`] : [];
  }

  async createWithNewPassword(): Promise<string[]> {
    const password = generatePassword();
    if (!(await this.create(password))) return [];
    return [`Sign in as "${FIRST_ADMIN}" with this password, which is shown only once: ${password}`];
  }

  private async create(password: string): Promise<boolean> {
    const { player } = this.resources.database;
    if (await player.findFirst({ where: { role: 'admin' }, select: { id: true } })) return false;
    const passwordHash = await this.passwords.hash(password);
    const data = [{ id: randomUUID(), name: 'Admin', username: FIRST_ADMIN, passwordHash, role: 'admin' }];
    // Of two nodes that start together, the unique username lets one through.
    return (await player.createMany({ data, skipDuplicates: true })).count > 0;
  }
}
