import { Controller, Get, Header, Req } from '@nestjs/common';
import { Gauge, Registry } from 'prom-client';
import { Campaigns } from '../../campaigns/campaigns.js';
import { Feeds } from '../../campaigns/feeds/feeds.js';
import { Monitor } from '../../campaigns/monitor.js';
import { guarded } from '../token.guard.js';
import { Traffic } from '../traffic/traffic.js';
import { apiRequestOf, type RestRequest } from './rest-request.js';

/** For Prometheus. No metric names a campaign or a member. */
@Controller()
@guarded({ scope: 'service' })
export class MetricsController {
  constructor(
    private readonly campaigns: Campaigns,
    private readonly monitor: Monitor,
    feeds: Feeds,
    traffic: Traffic,
  ) {
    const { cache, host } = campaigns;
    this.gauge('annals_requests_under_way', 'Requests that have not been answered yet.', () => traffic.underWay);
    this.gauge('annals_feeds', 'Open feeds.', () => feeds.size);
    this.gauge('annals_cache_campaigns', 'Campaigns in memory.', () => cache.usage.campaigns);
    this.gauge('annals_cache_bytes', "An estimate of the cache's size.", () => cache.usage.bytes);
    this.gauge('annals_cache_limit_bytes', "The cache's budget.", () => host.limits.get('cacheBytes'));
  }

  @Get('/metrics')
  @Header('Content-Type', Registry.PROMETHEUS_CONTENT_TYPE)
  metrics(@Req() request: RestRequest): Promise<string> {
    this.campaigns.requireAdmin(apiRequestOf(this.campaigns, request).bearer);
    return this.monitor.metrics.metrics();
  }

  private gauge(name: string, help: string, read: () => number): void {
    const gauge: Gauge = new Gauge({
      name,
      help,
      registers: [this.monitor.metrics],
      collect: () => {
        gauge.set(read());
      },
    });
  }
}
