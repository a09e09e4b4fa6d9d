import type { Actor } from '../../engine/actor.js';
import { type Command, rulesOf } from '../../engine/commands/command.js';
import { noSuch, Refusal } from '../../engine/commands/refusal.js';
import { ServiceError } from '../../engine/errors.js';
import { publicRefusal, strangerIn } from '../../engine/secrets/public-refusal.js';
import type { Entry } from '../../engine/timeline/entry.js';
import { playedId } from '../../engine/timeline/entry-id.js';
import { play } from '../../engine/timeline/resolve.js';
import type { Access } from '../access.js';
import type { Aggregate } from '../log/aggregate.js';
import { entriesIn } from '../log/record.js';
import {
  type Idempotency,
  propose,
  recordOf,
  type RecordStamp,
  requireRevision,
  stampAfter,
  write,
} from '../log/write.js';
import { randomSecret } from '../members/tokens.js';
import { Reading } from '../reading/reading.js';

/** The service's own word counts as a GM's. */
const THE_SERVICE: Actor = { id: '', role: 'GM' };

/** Refuses a command of another game, or one that names a member who isn't there. */
export function requireFit({ game, roster }: Aggregate, command: Command): void {
  if (!Object.hasOwn(game.commands, command.name)) {
    throw new ServiceError('NOT_FOUND', `A ${game.id} campaign has no command named ${command.name}.`);
  }
  const stranger = rulesOf(game.commands, command)
    .members?.(command.input)
    .find((id) => !roster.members.has(id));
  if (stranger !== undefined) throw noSuch('member', stranger);
}

/** Decides a command for a member, or for the service itself. */
export function entryFor(
  base: Aggregate,
  actor: Actor | undefined,
  command: Command,
  { revision, time }: RecordStamp,
  rolls = true,
): Entry {
  const { game, history } = base;
  requireFit(base, command);
  const seed = game.rollsDice && rolls ? randomSecret() : undefined;
  return play(game, history.timeline.state, command, actor ?? THE_SERVICE, {
    id: playedId(revision),
    author: actor?.id ?? null,
    time,
    seed,
  });
}

/** A refusal in the public view is posted to a channel like any answer, so it must rest on no secret. */
function entryAt({ aggregate, member, caller }: Access, command: Command, stamp: RecordStamp, rolls: boolean): Entry {
  const { game, history } = aggregate;
  const { state } = history.timeline;
  requireFit(aggregate, command);
  // A dry run reveals nobody.
  const stranger = caller.publicView && !rolls && strangerIn(game, state, command);
  if (stranger) throw stranger;
  try {
    return entryFor(aggregate, member, command, stamp, rolls);
  } catch (error) {
    throw caller.publicView && error instanceof Refusal ? publicRefusal(game, state, command, member, error) : error;
  }
}

export interface Played {
  readonly revision: number;
  readonly entry: Entry | undefined;
  readonly reading: Reading;
}

/** A retry of a command that has landed is answered as the first was, although its own record moved the log on. */
export async function giveCommand(
  access: Access,
  command: Command,
  idempotency?: Idempotency,
  expectedRevision?: number,
): Promise<Played> {
  const written = await write(access, idempotency, (current, stamp) => {
    requireRevision(current.aggregate, expectedRevision);
    return { fact: { type: 'Played', entry: entryAt(current, command, stamp, true) } };
  });
  const { revision, record } = written.logged;
  const reading = await Reading.of(written.access, { revision });
  const [entry] = entriesIn(record);
  return { revision, entry, reading };
}

/** What a command would do. It rolls no dice, and shows a player nothing that they couldn't know beforehand. */
export async function dryRunCommand(access: Access, command: Command, expectedRevision?: number): Promise<Played> {
  const { campaign, aggregate, member } = access;
  requireRevision(aggregate, expectedRevision);
  const stamp = stampAfter(campaign, aggregate);
  const whole = entryAt(access, command, stamp, false);
  const entry =
    access.viewer.role === 'GM'
      ? whole
      : { ...whole, events: aggregate.game.foreseeable?.(whole.events) ?? whole.events };
  const proposal = await propose(
    campaign,
    aggregate,
    stamp,
    recordOf({ fact: { type: 'Played', entry } }, stamp, member.id),
  );
  const reading = Reading.ofProposal(access, proposal);
  return { revision: aggregate.revision, entry, reading };
}
