import { EventEmitter, once } from 'node:events';
import { Injectable } from '@nestjs/common';
import { Histogram } from 'prom-client';
import { Monitor, SECONDS_BUCKETS } from '../../campaigns/monitor.js';

/** All that is recorded of a request. The route is its pattern, so it holds no id or input. */
export interface Answered {
  readonly method: string;
  readonly route: string;
  readonly status: number;
}

/** The requests under way, over HTTP and WebSocket. It times and logs each, and a stopping service waits for them. */
@Injectable()
export class Traffic {
  underWay = 0;
  isDraining = false;
  private readonly events = new EventEmitter();
  private readonly seconds: Histogram<keyof Answered>;

  constructor(private readonly monitor: Monitor) {
    this.seconds = new Histogram({
      name: 'annals_request_seconds',
      help: 'How long requests took to answer.',
      labelNames: ['method', 'route', 'status'],
      buckets: SECONDS_BUCKETS,
      registers: [monitor.metrics],
    });
  }

  /** Gives the function to call when the request has been answered. */
  begin(): (answered: Answered) => void {
    const began = performance.now();
    this.underWay++;
    return (answered) => {
      const ms = performance.now() - began;
      this.seconds.observe(answered, ms / 1000);
      this.monitor.logger.debug({ ...answered, ms: Math.round(ms) }, 'answered');
      if (--this.underWay === 0) this.events.emit('idle');
    };
  }

  /** Waits until nothing is under way, or for so long. */
  async drain(mostMs: number): Promise<void> {
    this.isDraining = true;
    if (this.underWay > 0)
      await once(this.events, 'idle', { signal: AbortSignal.timeout(mostMs) }).catch(() => undefined);
  }
}
