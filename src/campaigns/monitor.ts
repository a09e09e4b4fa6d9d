import { LRUCache } from 'lru-cache';
import { type DestinationStream, type Logger, pino, stdTimeFunctions } from 'pino';
import { collectDefaultMetrics, Counter, Histogram, Registry } from 'prom-client';
import { SECONDS_BUCKETS } from '../api/traffic/traffic.js';
import { messageOf } from '../engine/errors.js';
import { type EventLog, HistoryLost, RevisionConflict, StoreUnavailable } from '../store/event-log.js';
import { knownError } from './known-error.js';

/** An outage fails every request in the same words. */
const REPEAT_MS = 5000;

/** An error's message may quote what a user sent. Its other properties may hold anything, and are never logged. */
const withoutInput = (message: string): string =>
  message.replace(/\b(annals|invite)\.\w+\.\d+\.[\w-]+/g, '…').replace(/".*"/s, '"…"');

function framesOf(error: unknown): string[] {
  const stack = error instanceof Error ? (error.stack ?? '').replace(error.message, '') : '';
  return stack.split('\n').flatMap((line) => /^\s+at (.*)/.exec(line)?.[1] ?? []);
}

/** What a running service tells its operator: a log of JSON lines, and metrics. */
export class Monitor {
  readonly logger: Logger;
  readonly metrics = new Registry();
  private readonly lately = new LRUCache<string, true>({ max: 1000, ttl: REPEAT_MS });
  private readonly faults = new Counter({
    name: 'annals_faults_total',
    help: 'Failures of the service or its store, by error code.',
    labelNames: ['code'],
    registers: [this.metrics],
  });
  private readonly storeSeconds = new Histogram({
    name: 'annals_store_call_seconds',
    help: 'How long calls to the store took.',
    labelNames: ['call', 'outcome'],
    buckets: SECONDS_BUCKETS,
    registers: [this.metrics],
  });

  /** A log that can't be written, as on a full disk, must not end the service. */
  constructor(level: string, destination: DestinationStream = process.stderr.on('error', () => undefined)) {
    const formatters = { level: (label: string) => ({ level: label }) };
    this.logger = pino({ level, formatters, timestamp: stdTimeFunctions.isoTime }, destination);
    collectDefaultMetrics({ register: this.metrics });
  }

  readonly report = (error: unknown): void => {
    const code = error instanceof HistoryLost ? 'HISTORY_LOST' : (knownError(error)?.code ?? 'INTERNAL');
    this.faults.inc({ code });
    const message = error instanceof StoreUnavailable ? error.message : withoutInput(messageOf(error));
    if (this.lately.has(message)) return;
    this.lately.set(message, true);
    this.logger.error({ code, stack: code === 'INTERNAL' ? framesOf(error) : undefined }, message);
  };

  timed(log: EventLog): EventLog {
    return {
      append: (...args) => this.time('append', () => log.append(...args)),
      read: (...args) => this.time('read', () => log.read(...args)),
      head: (...args) => this.time('head', () => log.head(...args)),
      delete: (stream) => this.time('delete', () => log.delete(stream)),
      list: () => log.list(),
      follow: (...args) => log.follow(...args),
      close: () => log.close(),
    };
  }

  private async time<Result>(call: string, ask: () => Promise<Result>): Promise<Result> {
    const end = this.storeSeconds.startTimer({ call });
    try {
      const result = await ask();
      end({ outcome: 'ok' });
      return result;
    } catch (error) {
      end({ outcome: error instanceof RevisionConflict ? 'conflict' : 'failed' });
      throw error;
    }
  }
}
