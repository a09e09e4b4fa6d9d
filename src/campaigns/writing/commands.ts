import { noSuch } from '../../rules/refusal.js';
import { rulesOf, type Actor, type Command } from '../../rules/ruleset.js';
import { playedId } from '../../timeline/entry-id.js';
import type { Entry } from '../../timeline/entry.js';
import { play } from '../../timeline/resolve.js';
import { ServiceError } from '../errors.js';
import { randomSecret } from '../members/tokens.js';
import { viewEntry, type EntryView } from '../reading/entry-view.js';
import { Reading } from '../reading/reading.js';
import type { Seat } from '../seat.js';
import { entriesIn } from '../store/record.js';
import type { Snapshot } from '../store/snapshot.js';
import { occasionAfter, propose, recordOf, write, type Idempotency, type Occasion } from './write.js';

/** The service's own word counts as a GM's. */
const THE_SERVICE: Actor = { id: '', role: 'GM' };

/** Refuses a command of another ruleset, or one that names a member who isn't there. */
export function requireFit({ ruleset, roster }: Snapshot, command: Command): void {
  if (!Object.hasOwn(ruleset.commands, command.name)) {
    throw new ServiceError('NOT_FOUND', `A ${ruleset.id} campaign has no command named ${command.name}.`);
  }
  const stranger = rulesOf(ruleset.commands, command)
    .members?.(command.input)
    .find((id) => !roster.members.has(id));
  if (stranger !== undefined) throw noSuch('member', stranger);
}

/** Decides a command for a member, or for the service itself. */
export function entryFor(
  base: Snapshot,
  actor: Actor | undefined,
  command: Command,
  { revision, time }: Occasion,
  rolls = true,
): Entry {
  const { ruleset, history } = base;
  requireFit(base, command);
  const seed = ruleset.rollsDice && rolls ? randomSecret() : undefined;
  return play(ruleset, history.timeline.state, command, actor ?? THE_SERVICE, {
    id: playedId(revision),
    author: actor?.id ?? null,
    time,
    seed,
  });
}

export interface Played {
  readonly revision: number;
  readonly entry: EntryView | null;
  readonly reading: Reading;
}

export async function giveCommand(seat: Seat, command: Command, idempotency?: Idempotency): Promise<Played> {
  const written = await write(seat, idempotency, ({ snapshot, member }, occasion) => ({
    fact: { type: 'Played', entry: entryFor(snapshot, member, command, occasion) },
  }));
  const { revision, record } = written.kept;
  const reading = await Reading.of(written.seat, { revision });
  const [entry] = entriesIn(record);
  return { revision, entry: (entry && viewEntry(entry, reading)) ?? null, reading };
}

/** What a command would do. It rolls no dice, and shows a player nothing that they couldn't know beforehand. */
export async function dryRunCommand(seat: Seat, command: Command): Promise<Played> {
  const { campaign, snapshot, member } = seat;
  const occasion = occasionAfter(campaign, snapshot);
  const whole = entryFor(snapshot, member, command, occasion, false);
  const entry =
    member.role === 'GM' ? whole : { ...whole, events: snapshot.ruleset.foreseeable?.(whole.events) ?? whole.events };
  const proposal = await propose(
    campaign,
    snapshot,
    occasion,
    recordOf({ fact: { type: 'Played', entry } }, occasion, member.id),
  );
  const reading = Reading.ofProposal(seat, proposal);
  return { revision: snapshot.revision, entry: viewEntry(entry, reading) ?? null, reading };
}
