import { Injectable } from '@nestjs/common';
import { Limits } from '../../engine/limits.js';

/** The messages that have been sent and not yet taken. Past its limit, it drops whoever has kept one waiting longest. */
@Injectable()
export class Backlog {
  /** Oldest first, each with the way to drop each of its readers. A message that many share counts once. */
  private readonly waiting = new Map<Buffer, Set<() => void>>();
  private bytes = 0;

  constructor(private readonly limits: Limits) {}

  /** Gives what to call once the reader has taken the message, or is gone. */
  hold(message: Buffer, drop: () => void): () => void {
    const readers = this.waiting.get(message) ?? new Set();
    if (readers.size === 0) this.bytes += message.length;
    this.waiting.set(message, readers.add(drop));
    for (const [oldest, stalled] of this.waiting) {
      if (oldest === message || this.bytes <= this.limits.get('unreadBytes')) break;
      this.forget(oldest);
      const drops = [...stalled];
      stalled.clear();
      for (const dropReader of drops) dropReader();
    }
    return () => {
      if (readers.delete(drop) && readers.size === 0) this.forget(message);
    };
  }

  private forget(message: Buffer): void {
    this.waiting.delete(message);
    this.bytes -= message.length;
  }
}
