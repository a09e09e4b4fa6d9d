import pg, { type Client, type ClientConfig } from 'pg';
import type { Followers } from '../followers.js';
import { repeat } from '../repeat.js';
import type { Position } from '../store.js';
import { LISTEN, POSITIONS } from './sql.js';

const POLL_MS = 1000;

/**
 * Tells followers of changes, over a connection of its own. A notification is only a hint, which makes this prompt.
 * Polling makes it certain, and finds out when the connection has died.
 */
export class Listener {
  private client: Client | undefined;
  private stopPolling: (() => void) | undefined;

  constructor(
    private readonly config: ClientConfig,
    private readonly followers: Followers,
  ) {}

  async start(): Promise<void> {
    await this.connect();
    this.stopPolling = repeat(POLL_MS, () => this.poll());
  }

  async close(): Promise<void> {
    this.stopPolling?.();
    await this.client?.end();
  }

  private async connect(): Promise<Client> {
    const client = (this.client = new pg.Client(this.config));
    // The next poll meets the same failure, and reconnects.
    client.on('error', () => undefined);
    client.on('notification', ({ payload = '' }) => {
      this.followers.notify(payload);
    });
    await client.connect();
    await client.query(LISTEN);
    // A follower may have been called just before the outage, and then have failed to read.
    this.followers.notifyAll();
    return client;
  }

  private async poll(): Promise<void> {
    try {
      const client = this.client ?? (await this.connect());
      const { rows } = await client.query<{ name: string; position: Position }>(POSITIONS, [this.followers.streams]);
      for (const { name, position } of rows) this.followers.observe(name, position);
    } catch {
      void this.client?.end();
      this.client = undefined;
    }
  }
}
