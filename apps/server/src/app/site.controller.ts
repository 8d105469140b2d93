import { API_PREFIX, siteSchema, type Site } from '@bluffhouse/contracts';
import { Controller, Get } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { z } from 'zod';
import { Route } from '../http/route.js';
import { storageFull, storeUnavailable } from '../platform/problems.js';
import { Resources } from '../platform/resources.js';
import { StorageProbe } from '../platform/storage-probe.js';
import { CurrentSite } from '../site/current-site.js';

const liveSchema = z.object({ status: z.literal('live') });
const readySchema = z.object({ status: z.literal('ready') });

@ApiTags('Site')
@Controller()
export class SiteController {
  constructor(
    private readonly resources: Resources,
    private readonly probe: StorageProbe,
    private readonly current: CurrentSite,
  ) {}

  @Get(`${API_PREFIX}/site`)
  @Route({ access: 'anyone', summary: 'What the pages need to know of this installation', answer: siteSchema })
  site(): Site {
    return this.current.view;
  }

  @Get(['health/live', `${API_PREFIX}/health/live`])
  @Route({ access: 'anyone', probe: true, summary: 'Whether the process answers at all', answer: liveSchema })
  live(): z.infer<typeof liveSchema> {
    return { status: 'live' };
  }

  @Get(['health/ready', `${API_PREFIX}/health/ready`])
  @Route({ access: 'anyone', probe: true, summary: 'Whether the server can take commands', answer: readySchema })
  async ready(): Promise<z.infer<typeof readySchema>> {
    if (await this.probe.isReady()) return { status: 'ready' };
    throw this.resources.health.isDiskFull ? storageFull() : storeUnavailable();
  }
}
