import { Controller, Get } from '@nestjs/common';
import { Campaigns } from '../../campaigns/campaigns.js';
import { guarded } from '../token.guard.js';

@Controller('/health')
@guarded({ scope: 'service' })
export class HealthController {
  constructor(private readonly campaigns: Campaigns) {}

  @Get('/live')
  live(): { status: string } {
    return { status: 'ok' };
  }

  /** Any question to the store shows whether it answers. */
  @Get('/ready')
  async ready(): Promise<{ status: string }> {
    await this.campaigns.host.log.head('health');
    return { status: 'ok' };
  }
}
