import { AccessDeniedError, type AllStreamSubscription, END, streamNameFilter } from '@kurrent/kurrentdb-client';
import { Followers } from '../followers.js';
import { repeat } from '../repeat.js';
import type { Connection } from './connection.js';
import { PREFIX } from './events.js';

const RESUBSCRIBE_MS = 250;

/** Serves every follower from one subscription, since the server allows a connection only 100 calls at a time. */
export class Subscriber {
  private readonly followers = new Followers();
  private subscription: AllStreamSubscription | undefined;
  private readonly stopResubscribing = repeat(RESUBSCRIBE_MS, () => {
    this.subscribe();
  });

  constructor(private readonly connection: Connection) {}

  follow(stream: string, onChange: () => void): () => void {
    return this.followers.add(stream, onChange);
  }

  async close(): Promise<void> {
    this.stopResubscribing();
    await this.subscription?.unsubscribe();
  }

  private subscribe(): void {
    if (this.subscription || this.followers.isEmpty) return;
    const filter = streamNameFilter({ prefixes: [PREFIX] });
    const subscription = this.connection.current().subscribeToAll({ fromPosition: END, filter, requiresLeader: true });
    const forget = (): void => {
      if (this.subscription === subscription) this.subscription = undefined;
    };
    this.subscription = subscription
      .on('confirmation', () => {
        // Anything may have happened while there was no subscription.
        this.followers.notifyAll();
      })
      .on('data', ({ event }) => {
        if (event) this.followers.notify(event.streamId.slice(PREFIX.length));
      })
      .on('error', (error) => {
        forget();
        // Only an admin may read `$all` by default. For anyone else, each new attempt serves as a poll.
        if (error instanceof AccessDeniedError) this.followers.notifyAll();
      })
      .on('end', forget);
  }
}
