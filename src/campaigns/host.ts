import { Inject, Injectable } from '@nestjs/common';
import { Limits } from '../engine/limits.js';
import type { EventLog } from '../store/event-log.js';
import { Clock } from './clock.js';
import { Games } from './games.js';
import { Monitor } from './monitor.js';
import { StoreConnection } from './store-connection.js';

export const ADMIN_KEY = Symbol('admin key');

/** All that a campaign is handed from outside. */
@Injectable()
export class Host {
  readonly log: EventLog;

  constructor(
    store: StoreConnection,
    readonly limits: Limits,
    readonly games: Games,
    private readonly clock: Clock,
    private readonly monitor: Monitor,
    /** Needed to create a campaign, if there is one. */
    @Inject(ADMIN_KEY) readonly adminKey: string | undefined,
  ) {
    this.log = store.log;
  }

  readonly now = (): Date => this.clock.now();

  readonly noteSnapshot: Monitor['noteSnapshot'] = (...told) => {
    this.monitor.noteSnapshot(...told);
  };

  /** For a fault of the service's own. */
  readonly report = (error: unknown): void => {
    this.monitor.report(error);
  };
}
