import { HistoryLost, RevisionConflict, StoreUnavailable, StreamDeleted } from '../../src/store/event-log.js';

/** A store in memory that keeps the port's promises. But for a failover, the faults are on the way to it. */
export class Store {
  /** A deleted stream keeps its records here, so that they can be checked afterwards. */
  streams = new Map();
  deleted = new Set();
  /** They outlast a failover, as they can where each stream is replicated apart. */
  snapshots = new Map();
  failovers = 0;

  append(stream, revision, records, follows) {
    if (this.deleted.has(stream)) throw new StreamDeleted();
    if (this.head(stream) !== revision || !this.holds(stream, follows && { revision, id: follows }))
      throw new RevisionConflict();
    this.streams.set(stream, [...(this.streams.get(stream) ?? []), ...records]);
  }

  read(stream, after, limit, known) {
    return this.head(stream) > 0 && this.holds(stream, known)
      ? this.streams.get(stream).slice(after, after + limit)
      : [];
  }

  head(stream, known) {
    if (this.deleted.has(stream)) return 0;
    if (!this.holds(stream, known)) throw new HistoryLost(stream, known.revision);
    return this.streams.get(stream)?.length ?? 0;
  }

  holds(stream, known) {
    return !known || this.streams.get(stream)?.[known.revision - 1]?.id === known.id;
  }

  /** Loses a stream's last records, but never its first, and gives the history that it had. */
  failOver(stream, lost) {
    const records = this.streams.get(stream);
    this.streams.set(stream, records.slice(0, Math.max(1, records.length - lost)));
    this.failovers++;
    return records;
  }

  delete(stream) {
    this.deleted.add(stream);
    this.snapshots.delete(stream);
  }

  putPart(stream, part, bytes) {
    if (part === 0 && !this.deleted.has(stream)) this.snapshots.set(stream, []);
    if (this.snapshots.has(stream)) this.snapshots.get(stream)[part] = bytes;
  }

  getPart(stream, part) {
    return this.snapshots.get(stream)?.[part];
  }
}

/** Carries calls to the store and answers back, in an order that the seed chooses, and loses some of each. */
export class Network {
  store = new Store();
  /** How often a call meets a fault. */
  faultRate = 0;
  #underWay = [];
  #unansweredAppends = new Set();

  constructor(random, note) {
    Object.assign(this, { random, note });
  }

  get isQuiet() {
    return this.#underWay.length === 0;
  }

  /** The failovers that a request must see. An append that landed before one may yet be acknowledged, and shown. */
  get settledFailovers() {
    return Math.min(this.store.failovers, ...[...this.#unansweredAppends].map(({ failovers }) => failovers));
  }

  deliverOne() {
    this.#underWay.splice(this.random.between(0, this.#underWay.length - 1), 1)[0]();
  }

  /** The log as one instance sees it. What it sent before a crash may still arrive, but it hears nothing more. */
  logFor(instance) {
    const call =
      (name) =>
      (...args) =>
        new Promise((resolve, reject) => {
          if (!instance.isAlive) return;
          const sent = { failovers: this.store.failovers };
          if (name === 'append') this.#unansweredAppends.add(sent);
          this.#send(name, args, (answer) => {
            this.#unansweredAppends.delete(sent);
            if (instance.isAlive) answer(resolve, reject);
          });
        });
    const read = call('read');
    return {
      append: call('append'),
      head: call('head'),
      delete: call('delete'),
      snapshots: { put: call('putPart'), get: call('getPart') },
      // A page may be shorter than was asked for.
      read: (stream, after, limit, known) =>
        read(stream, after, this.random.chance(0.1) ? Math.ceil(limit / 3) : limit, known),
    };
  }

  #send(name, args, tell) {
    const fail = (error) => this.#underWay.push(() => tell((_, reject) => reject(error)));
    const arrive = (isHeard) => () => {
      try {
        const value = this.store[name](...args);
        if (isHeard) this.#underWay.push(() => tell((resolve) => resolve(value)));
        else if (name === 'append') this.note('append landed unheard');
      } catch (error) {
        if (error instanceof RevisionConflict) this.note('conflict');
        if (isHeard) fail(error);
      }
    };
    if (!this.random.chance(this.faultRate * (name === 'append' ? 3 : 1))) return this.#underWay.push(arrive(true));

    const fault = this.random.pick(['lost call', 'lost acknowledgement', 'late commit']);
    this.note(fault);
    if (fault === 'lost acknowledgement') arrive(false)();
    if (fault === 'late commit') this.#delay(this.random.between(1, 12), arrive(false));
    return fail(new StoreUnavailable(fault));
  }

  #delay(hops, deliver) {
    this.#underWay.push(hops === 0 ? deliver : () => this.#delay(hops - 1, deliver));
  }
}
