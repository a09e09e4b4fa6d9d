import { deepEqual } from 'fast-equals';
import { z } from 'zod';
import { type Command, rulesOf } from '../../engine/commands/command.js';
import type { Game } from '../../engine/game.js';
import { parseInput } from '../../engine/input/parse-input.js';
import { NoLimits } from '../../engine/limits.js';
import type { Entry, Repair } from '../../engine/timeline/entry.js';
import { birthOf, placeOf, playedId } from '../../engine/timeline/entry-id.js';
import { isRetcon, type Rewrite } from '../../engine/timeline/rewrite.js';
import { isCleanText } from '../../engine/wording.js';
import type { Aggregate } from '../log/aggregate.js';
import { entriesIn, type PublicRecord } from '../log/record.js';
import { RecordLine } from './export-format.js';

/* What an imported record must be, beyond that it folds. Each fault is a clause that follows the line's number. */

const compiledSchemas = new WeakMap<z.ZodType, z.ZodType>();

/** It accepts, gives and refuses just what the schema does, several times faster. */
function compiled<Value>(schema: z.ZodType<Value>): z.ZodType<Value>;
function compiled(schema: z.ZodType): z.ZodType {
  let found = compiledSchemas.get(schema);
  if (!found) compiledSchemas.set(schema, (found = z.compile(schema)));
  return found;
}

export function parse<Value>(schema: z.ZodType<Value>, value: unknown, within = ''): Value {
  const result = compiled(schema).safeParse(value);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const path = [within, ...(issue?.path ?? []).map(String)].filter(Boolean).join('.');
  throw new Error(`${path ? `${path}: ` : ''}${issue?.message ?? ''}`);
}

/** The path to the first text that can't be stored, if there is one. */
function uncleanTextIn(value: unknown): string[] | undefined {
  if (typeof value === 'string') return isCleanText(value) ? undefined : [];
  if (typeof value !== 'object' || value === null) return undefined;
  const inner: unknown[] = Object.values(value);
  for (let index = 0; index < inner.length; index++) {
    const path = uncleanTextIn(inner[index]);
    if (path) return [Object.keys(value)[index] ?? '', ...path];
  }
  return undefined;
}

/** For a command that was stored elsewhere, perhaps under other limits. Its defaults are filled in. */
export function checkCommand({ id, commands }: Game, { name, input }: Command): Command {
  const declared = Object.hasOwn(commands, name) ? commands[name]?.input : undefined;
  if (!declared) throw new Error(`the ${id} ruleset has no command named ${name}`);
  return { name, input: parseInput(declared, input, new NoLimits(), name) };
}

/** An entry or a repair, with any default that its input lacks filled in. */
function checkDeed<Deed extends Repair>(game: Game, deed: Deed): Deed {
  const command = checkCommand(game, deed.command);
  for (const [path, value] of Object.entries(rulesOf(game.commands, command).needs?.(command.input) ?? {}))
    if (value === undefined) throw new Error(`${command.name}.${path} is required`);
  for (const event of deed.events) parse(game.events.kindOf(event).stored, event, event.type);
  // A whole input keeps the order of its fields, so that it is exported again as it came.
  return deepEqual(command, deed.command) ? deed : { ...deed, command };
}

function checkEntry({ game, revision }: Aggregate, entry: Entry): Entry {
  if (birthOf(entry.id) > revision + 1) throw new Error(`the entry ${entry.id} can't have been made by then`);
  if (game.rollsDice && entry.seed === undefined) throw new Error(`the entry ${entry.id} has no seed`);
  if (entry.void && (entry.events.length > 0 || entry.repairs))
    throw new Error(`the entry ${entry.id} is void, and yet has events`);
  if (entry.trimmed) checkCommand(game, entry.trimmed.command);
  const repairs = entry.repairs?.map((repair) => checkDeed(game, repair));
  return repairs ? { ...checkDeed(game, entry), repairs } : checkDeed(game, entry);
}

function checkRewrite({ history, revision }: Aggregate, { kind, restores, reverts }: Rewrite): void {
  if (restores !== undefined && restores > revision) throw new Error('it restores a revision that comes later');
  if (!isRetcon({ kind }) && restores !== (kind === 'REDO' ? history.redoable.peek() : undefined))
    throw new Error('it does not restore the revision that a redo would');
  if (kind === 'REVERT' && !history.retcons.some(({ id }) => id === reverts))
    throw new Error('it reverts no earlier retcon');
}

/** A line as a record that can follow an aggregate. */
export function checkRecord(base: Aggregate | undefined, value: unknown): PublicRecord {
  const { revision, ...record } = parse(RecordLine, value);
  const unclean = uncleanTextIn(record);
  if (unclean) throw new Error(`${unclean.join('.')}: it has NUL or ill-formed Unicode in it`);
  const expected = (base?.revision ?? 0) + 1;
  if (revision !== expected) throw new Error(`it is revision ${revision}, where ${expected} should be`);
  if (!base) return record;
  // Format 1 began a fork with a rewind by whoever forked, who may have joined only later.
  const by = record.type === 'Rewritten' && record.rewrite.kind === 'REWIND' ? null : record.by;
  for (const member of [by, record.via, ...entriesIn(record).map(({ author }) => author)])
    if (typeof member === 'string' && !base.roster.members.has(member)) throw new Error(`there is no member ${member}`);
  if ('externalId' in record && record.externalId !== undefined) {
    const bearer = base.roster.knownAs(record.externalId)?.id;
    if (bearer !== undefined && !('member' in record && record.member === bearer))
      throw new Error(`externalId: the member ${bearer} has it already`);
  }
  if (record.type === 'Played') {
    const entry = checkEntry(base, record.entry);
    if (entry.id !== playedId(revision)) throw new Error(`its entry should be ${playedId(revision)}`);
    return entry === record.entry ? record : { ...record, entry };
  }
  if (record.type !== 'Rewritten') return record;
  const entries = record.rewrite.entries.map((entry) => checkEntry(base, entry));
  checkRewrite(base, record.rewrite);
  return { ...record, rewrite: { ...record.rewrite, entries } };
}

/** What a record left, which the rest of the service takes for granted. */
export function checkResult({ roster, history, revision }: Aggregate, record: PublicRecord): void {
  const owner = roster.members.get(roster.owner);
  if (owner.role !== 'GM' || owner.revoked) throw new Error('it leaves an owner who is revoked, or is no GM');
  if (record.type !== 'Rewritten' || record.rewrite.entries.length === 0) return;
  const seen = new Set<string>();
  let place = 0;
  for (const { id } of history.timeline.slots.between(Math.max(history.sharedAt(revision) - 1, 0))) {
    if (placeOf(id) < place || seen.has(id)) throw new Error(`it puts the entry ${id} out of order`);
    place = placeOf(id);
    seen.add(id);
  }
}
