import { Injectable } from '@nestjs/common';
import { Campaigns } from '../../campaigns/campaigns.js';
import { QueryCheck } from '../graphql/limits/query-check.js';
import { Rates } from './rates.js';
import { Traffic } from './traffic.js';

export const GRAPHQL_PATH = '/graphql';

/** What every request passes, over HTTP or WebSocket. */
@Injectable()
export class Gate {
  constructor(
    readonly campaigns: Campaigns,
    readonly rates: Rates,
    readonly queries: QueryCheck,
    readonly traffic: Traffic,
  ) {}
}
