import { publicRefusal, strangerIn } from '../../engine/secrets/public-refusal.js';
import { noSuch, Refusal } from '../../engine/commands/refusal.js';
import { type Actor, type Command, rulesOf } from '../../engine/game.js';
import type { Entry } from '../../engine/timeline/entry.js';
import { playedId } from '../../engine/timeline/entry-id.js';
import { play } from '../../engine/timeline/resolve.js';
import { ServiceError } from '../../engine/errors.js';
import { randomSecret } from '../members/tokens.js';
import { type EntryView, viewEntry } from '../reading/entry-view.js';
import { Reading } from '../reading/reading.js';
import type { Seat } from '../access.js';
import { entriesIn } from '../log/record.js';
import type { Snapshot } from '../log/aggregate.js';
import { type Idempotency, type Occasion, occasionAfter, propose, recordOf, write } from '../log/write.js';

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

/** A refusal in the public view is posted to a channel like any answer, so it must rest on no secret. */
function entryAt({ snapshot, member, caller }: Seat, command: Command, occasion: Occasion, rolls: boolean): Entry {
  const { ruleset, history } = snapshot;
  const { state } = history.timeline;
  requireFit(snapshot, command);
  // A dry run reveals nobody.
  const stranger = caller.publicView && !rolls && strangerIn(ruleset, state, command);
  if (stranger) throw stranger;
  try {
    return entryFor(snapshot, member, command, occasion, rolls);
  } catch (error) {
    throw caller.publicView && error instanceof Refusal ? publicRefusal(ruleset, state, command, member, error) : error;
  }
}

export interface Played {
  readonly revision: number;
  readonly entry: EntryView | null;
  readonly reading: Reading;
}

export async function giveCommand(seat: Seat, command: Command, idempotency?: Idempotency): Promise<Played> {
  const written = await write(seat, idempotency, (current, occasion) => ({
    fact: { type: 'Played', entry: entryAt(current, command, occasion, true) },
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
  const whole = entryAt(seat, command, occasion, false);
  const entry =
    seat.viewer.role === 'GM'
      ? whole
      : { ...whole, events: snapshot.ruleset.foreseeable?.(whole.events) ?? whole.events };
  const proposal = await propose(
    campaign,
    snapshot,
    occasion,
    recordOf({ fact: { type: 'Played', entry } }, occasion, member.id),
  );
  const reading = Reading.ofProposal(seat, proposal);
  return { revision: snapshot.revision, entry: viewEntry(entry, reading) ?? null, reading };
}
