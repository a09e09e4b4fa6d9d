import { Module } from '@nestjs/common';
import { FeedsModule } from '../../campaigns/feeds/feeds.module.js';
import { QueryCheck } from '../graphql/limits/query-check.js';
import { Sockets } from '../graphql/sockets.js';
import { Gate } from './gate.js';
import { Rates } from './rates.js';
import { Traffic } from './traffic.js';

const providers = [Gate, Rates, QueryCheck, Traffic, Sockets];

/** What stands between a client and the operations. */
@Module({ imports: [FeedsModule], providers, exports: providers })
export class TrafficModule {}
