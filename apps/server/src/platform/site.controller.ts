import { API_PREFIX, siteSchema, type Site } from '@bluffhouse/contracts';
import { Controller, Get } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { z } from 'zod';
import { Route } from '../http/route.js';
import { Availability } from './availability.js';
import { storeUnavailable } from './problems.js';
import { Resources } from './resources.js';

const readySchema = z.object({ status: z.literal('ready') });

@ApiTags('Site')
@Controller()
export class SiteController {
  constructor(
    private readonly resources: Resources,
    private readonly availability: Availability,
  ) {}

  @Get(`${API_PREFIX}/site`)
  @Route({ access: 'anyone', summary: 'What the pages need to know of this installation', answer: siteSchema })
  site(): Site {
    const { publicUrl = null, signUp, guests } = this.resources.settings;
    return { publicUrl, signUp, guests };
  }

  @Get(['health/ready', `${API_PREFIX}/health/ready`])
  @Route({ access: 'anyone', summary: 'Whether the server can take commands', answer: readySchema })
  async ready(): Promise<z.infer<typeof readySchema>> {
    if (!(await this.availability.isReady())) throw storeUnavailable();
    return { status: 'ready' };
  }
}
