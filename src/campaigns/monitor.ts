import { LRUCache } from 'lru-cache';
import { type DestinationStream, type Logger, pino, stdTimeFunctions } from 'pino';
import { Counter, Histogram, Registry } from 'prom-client';
import { messageOf } from '../engine/errors.js';
import { type EventLog, HistoryLost, RevisionConflict, StoreUnavailable } from '../store/event-log.js';
import { knownError } from './known-error.js';
import type { LogLevel } from './log-level.js';

export const SECONDS_BUCKETS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10];

/** An outage fails every request in the same words. */
const REPEAT_MS = 5000;

/** An error's message may quote what a user sent. Its other properties may hold anything, and are never logged. */
const withoutInput = (message: string): string =>
  message.replace(/\b(annals|invite|ticket)\.\w+\.\d+\.[\w-]+/g, '…').replace(/".*"/s, '"…"');

function framesOf(error: unknown): string[] {
  const stack = error instanceof Error ? (error.stack ?? '').replace(error.message, '') : '';
  return stack.split('\n').flatMap((line) => /^\s+at (.*)/.exec(line)?.[1] ?? []);
}

export type SnapshotOutcome = 'read' | 'passed_over' | 'written' | 'not_written';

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
  private readonly snapshots = new Counter({
    name: 'annals_snapshots_total',
    help: 'Snapshots, by what came of reading or writing them.',
    labelNames: ['outcome'],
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
  constructor(level: LogLevel, destination: DestinationStream = process.stderr.on('error', () => undefined)) {
    const formatters = { level: (label: string) => ({ level: label }) };
    this.logger = pino({ level, formatters, timestamp: stdTimeFunctions.isoTime }, destination);
  }

  readonly report = (error: unknown): void => {
    const code = error instanceof HistoryLost ? 'HISTORY_LOST' : (knownError(error)?.code ?? 'INTERNAL');
    this.faults.inc({ code });
    const message = error instanceof StoreUnavailable ? error.message : withoutInput(messageOf(error));
    if (this.lately.has(message)) return;
    this.lately.set(message, true);
    this.logger.error({ code, stack: code === 'INTERNAL' ? framesOf(error) : undefined }, message);
  };

  /** None of it is a fault, since the log is enough to serve from. */
  noteSnapshot(outcome: SnapshotOutcome, campaign?: string, reason?: string): void {
    this.snapshots.inc({ outcome });
    if (reason === undefined) return;
    const message = `${outcome === 'passed_over' ? 'A snapshot is passed over' : 'No snapshot is taken'}: ${withoutInput(reason)}`;
    if (this.lately.has(message)) return;
    this.lately.set(message, true);
    this.logger[outcome === 'passed_over' ? 'info' : 'warn']({ campaign }, message);
  }

  timed(log: EventLog): EventLog {
    return {
      snapshots: log.snapshots,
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
    const began = performance.now();
    let outcome = 'ok';
    try {
      return await ask();
    } catch (error) {
      outcome = error instanceof RevisionConflict ? 'conflict' : 'failed';
      throw error;
    } finally {
      this.storeSeconds.observe({ call, outcome }, (performance.now() - began) / 1000);
    }
  }
}
