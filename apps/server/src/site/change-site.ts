import { randomUUID } from 'node:crypto';
import type { ChangeSiteRequest, Site } from '@bluffhouse/contracts';
import type { Prisma } from '@bluffhouse/db';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Resources } from '../platform/resources.js';
import { StaffLog } from '../staff-log/staff-log.js';
import { CurrentSite } from './current-site.js';
import { logoTypeOf } from './logo-type.js';

/** What is left out stays as it is. */
export class ChangeSite extends Command<Site> {
  constructor(
    readonly staffId: string,
    readonly changes: ChangeSiteRequest & { readonly logo?: Buffer | null },
  ) {
    super();
  }
}

const columnsOf = (logo: Buffer | null): Prisma.SiteProfileCreateInput => ({
  logoType: logo && logoTypeOf(logo),
  logoId: logo && randomUUID(),
  logo: logo && new Uint8Array(logo),
});

@CommandHandler(ChangeSite)
export class ChangeSiteHandler implements ICommandHandler<ChangeSite> {
  constructor(
    private readonly resources: Resources,
    private readonly site: CurrentSite,
    private readonly staffLog: StaffLog,
  ) {}

  async execute({ staffId, changes }: ChangeSite): Promise<Site> {
    const { logo, ...words } = changes;
    const data = { ...words, ...(logo !== undefined && columnsOf(logo)) };
    const details = Object.fromEntries(Object.keys(changes).map((name) => [name, true]));
    await this.resources.database.$transaction(async (transaction) => {
      await transaction.siteProfile.upsert({ where: { single: true }, create: data, update: data });
      await this.staffLog.record({ staffId, action: 'change-site', details }, transaction);
    });
    return this.site.announce();
  }
}
