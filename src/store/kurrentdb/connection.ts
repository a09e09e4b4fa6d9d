import { setTimeout as sleep } from 'node:timers/promises';
import {
  type KurrentDBClient,
  NotLeaderError,
  StreamDeletedError,
  StreamNotFoundError,
  UnavailableError,
  WrongExpectedVersionError,
} from '@kurrent/kurrentdb-client';
import { within } from '../failure.js';
import { createClient } from './create-client.js';

export interface CallOptions {
  readonly deadline: number;
  readonly requiresLeader: true;
}

/** Errors that only a working server gives. On `NotLeaderError` the client moves to the leader by itself. */
const ANSWERS = [NotLeaderError, StreamDeletedError, StreamNotFoundError, WrongExpectedVersionError];

/** Making a client loads the system's certificates, which is too slow to do for every call in an outage. */
const RENEW_MS = 250;

const REDIRECTS = 3;
const REDIRECT_PAUSE_MS = 20;

/** A follower does nothing but name the leader, so the call is safe to make again once the client has moved there. */
async function onLeader<T>(call: () => Promise<T>): Promise<T> {
  for (let redirects = 0; ; redirects++) {
    try {
      return await call();
    } catch (error) {
      if (!(error instanceof NotLeaderError) || redirects === REDIRECTS) throw error;
      await sleep(REDIRECT_PAUSE_MS);
    }
  }
}

/** Holds the client, and replaces it after a failure: once its reader has failed to connect, it never tries again. */
export class Connection {
  private client: KurrentDBClient;
  private madeAt = performance.now();
  private hasFailed = false;

  constructor(
    private readonly address: string,
    private readonly timeoutMs: number,
  ) {
    this.client = createClient(address);
  }

  current(): KurrentDBClient {
    if (this.hasFailed && performance.now() - this.madeAt >= RENEW_MS) {
      const failed = this.client;
      this.client = createClient(this.address);
      this.madeAt = performance.now();
      this.hasFailed = false;
      void failed.dispose();
    }
    return this.client;
  }

  async use<T>(work: (client: KurrentDBClient) => Promise<T>): Promise<T> {
    const client = this.current();
    try {
      return await within(
        this.timeoutMs,
        onLeader(() => work(client)),
      );
    } catch (error) {
      if (client === this.client && !ANSWERS.some((answer) => error instanceof answer)) this.hasFailed = true;
      throw error instanceof UnavailableError ? new Error('the server cannot be reached, or is not ready') : error;
    }
  }

  close(): Promise<void> {
    return this.client.dispose();
  }
}
