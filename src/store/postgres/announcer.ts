import type { Pool } from 'pg';
import { NOTIFY } from './sql.js';

/**
 * Hints to every listener that a stream has changed, many streams at a time. This is no part of the append's own
 * transaction, because transactions that notify commit one by one across the whole server.
 */
export class Announcer {
  private readonly streams = new Set<string>();
  private isSending = false;

  constructor(private readonly pool: Pool) {}

  announce(stream: string): void {
    this.streams.add(stream);
    if (!this.isSending) void this.send();
  }

  private async send(): Promise<void> {
    this.isSending = true;
    while (this.streams.size > 0) {
      const streams = [...this.streams];
      this.streams.clear();
      // Listeners poll as well, so a lost hint only makes them late.
      await this.pool.query(NOTIFY, [streams]).catch(() => undefined);
    }
    this.isSending = false;
  }
}
