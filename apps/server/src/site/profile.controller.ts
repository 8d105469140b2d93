import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { API_PREFIX, changeSiteRequestSchema, notFound, siteSchema } from '@bluffhouse/contracts';
import type { ChangeSiteRequest, Site } from '@bluffhouse/contracts';
import { Body, Controller, Delete, Get, Patch, Put, Query, Res } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { ApiBody, ApiConsumes, ApiExcludeEndpoint, ApiProduces, ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { From, type Caller } from '../http/auth/caller.js';
import { Route } from '../http/route.js';
import { Resources } from '../platform/resources.js';
import { ChangeSite } from './change-site.js';
import { CurrentSite } from './current-site.js';

const MANIFEST = 'manifest.webmanifest';
const logoQuerySchema = z.object({ id: z.string().optional() });

@ApiTags('Site')
@Controller()
export class ProfileController {
  constructor(
    private readonly resources: Resources,
    private readonly commands: CommandBus,
    private readonly site: CurrentSite,
  ) {}

  @Get(`${API_PREFIX}/site/logo`)
  @Route({ access: 'anyone', summary: "The site's logo", answer: z.string().meta({ format: 'binary' }) })
  @ApiProduces('image/png', 'image/jpeg', 'image/webp')
  logo(@Query({ schema: logoQuerySchema }) { id }: { id?: string }, @Res() reply: FastifyReply): void {
    const { logo } = this.site;
    if (!logo) throw notFound('no-logo', 'This site has no logo.');
    const caching = id === logo.id ? 'public, max-age=31536000, immutable' : 'no-cache';
    void reply.header('cache-control', caching).type(logo.type).send(logo.bytes);
  }

  /** The pages' own file, under the site's name: a phone puts that beneath the icon on its home screen. */
  @Get(MANIFEST)
  @Route({ access: 'anyone', summary: 'The web app manifest', answer: z.object({}) })
  @ApiExcludeEndpoint()
  async manifest(@Res() reply: FastifyReply): Promise<void> {
    const { pagesDir } = this.resources.settings;
    const file = pagesDir && (await readFile(join(pagesDir, MANIFEST), 'utf8').catch(() => undefined));
    if (!file) throw notFound('no-pages', 'This server has no pages.');
    const { name } = this.site.view;
    const manifest = { ...(JSON.parse(file) as object), name, short_name: name };
    void reply.header('cache-control', 'no-cache').type('application/manifest+json').send(JSON.stringify(manifest));
  }

  @Patch(`${API_PREFIX}/admin/site`)
  @Route({ access: 'admin', summary: "Change the site's name or contact", answer: siteSchema })
  change(
    @From() { playerId }: Caller,
    @Body({ schema: changeSiteRequestSchema }) request: ChangeSiteRequest,
  ): Promise<Site> {
    return this.commands.execute(new ChangeSite(playerId, request));
  }

  @Put(`${API_PREFIX}/admin/site/logo`)
  @Route({ access: 'admin', summary: 'Set the logo: a PNG, JPEG or WebP file', answer: siteSchema, upload: 'file' })
  @ApiConsumes('application/octet-stream')
  @ApiBody({ schema: { type: 'string', format: 'binary' } })
  setLogo(@From() { playerId }: Caller, @Body() body: unknown): Promise<Site> {
    return this.commands.execute(new ChangeSite(playerId, { logo: Buffer.isBuffer(body) ? body : Buffer.alloc(0) }));
  }

  @Delete(`${API_PREFIX}/admin/site/logo`)
  @Route({ access: 'admin', summary: 'Remove the logo', answer: siteSchema })
  removeLogo(@From() { playerId }: Caller): Promise<Site> {
    return this.commands.execute(new ChangeSite(playerId, { logo: null }));
  }
}
