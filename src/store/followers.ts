import type { Position } from './store.js';

interface Followed {
  readonly listeners: Set<() => void>;
  /** Unknown until the first poll, which therefore calls back: the stream may have moved in between. */
  position?: Position;
}

/** Who follows which stream in this process. */
export class Followers {
  private readonly followed = new Map<string, Followed>();

  get streams(): string[] {
    return [...this.followed.keys()];
  }

  get isEmpty(): boolean {
    return this.followed.size === 0;
  }

  add(stream: string, onChange: () => void): () => void {
    const followed = this.followed.get(stream) ?? { listeners: new Set() };
    // A wrapper of its own, so that one function can follow twice and be stopped once.
    const listener = (): void => {
      onChange();
    };
    followed.listeners.add(listener);
    this.followed.set(stream, followed);
    return () => {
      if (followed.listeners.delete(listener) && followed.listeners.size === 0) this.followed.delete(stream);
    };
  }

  notify(stream: string): void {
    for (const listener of this.followed.get(stream)?.listeners ?? []) listener();
  }

  notifyAll(): void {
    for (const stream of this.streams) this.notify(stream);
  }

  /** Notifies the stream's followers, unless this is where it was last seen. */
  observe(stream: string, position: Position): void {
    const followed = this.followed.get(stream);
    if (!followed || followed.position === position) return;
    followed.position = position;
    this.notify(stream);
  }
}
