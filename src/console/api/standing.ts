import type { Values } from '../forms/layouts.js';
import { isSame } from '../forms/values.js';
import type { OutcomeFragment } from '../generated/graphql.js';
import { ApiError, hasCode, request, type Operation } from './client.js';
import { give, type Command } from './commands.js';
import type { Writer } from './hooks.js';
import { inputOf, selectionOf, typePrefixOf } from './schema.js';

/* A sheet and the house rules are read in the same shape as the command that changes them takes. */

export const editsSheet = (command: string): boolean => /editSheet$/i.test(command);

export const setsHouseRules = (command: string): boolean => /setHouseRules$/i.test(command);

/** What a command would replace, and the revision at which that was read. */
export interface Standing {
  readonly revision: number;
  readonly houseRules?: Values | null;
  readonly character?: { readonly sheet?: Values | null } | null;
}

export type StandingQuery = Operation<{ campaign: Standing }, { id?: unknown }>;

export function standingQuery(ruleset: string, command: string): StandingQuery {
  const fields = selectionOf(inputOf(command));
  if (editsSheet(command)) {
    const sheet = `... on ${typePrefixOf(ruleset)}Character { sheet ${fields} }`;
    return `query Standing($id: ID!) { campaign { revision character(id: $id) { ${sheet} } } }`;
  }
  const houseRules = command.replace(/^setH/, 'h').replace(/SetHouseRules$/, 'HouseRules');
  return `query Standing { campaign { revision houseRules: ${houseRules} ${fields} } }`;
}

export const valuesOf = ({ houseRules, character }: Standing): Values | undefined =>
  houseRules ?? character?.sheet ?? undefined;

const MOST_TRIES = 5;

/** Gives a command on the revision that was seen, or on a later one at which all that it replaces is still the same. */
export async function replace(
  writer: Writer,
  { query, seen, command }: { query: StandingQuery; seen: Standing; command: Command },
): Promise<OutcomeFragment> {
  let now = seen;
  const isAsSeen = (name: string): boolean => isSame(valuesOf(now)?.[name], valuesOf(seen)?.[name]);
  for (let tries = 0; tries < MOST_TRIES && Object.keys(command.values).every(isAsSeen); tries++) {
    try {
      return await give(writer, command, now.revision);
    } catch (error) {
      if (!hasCode(error, 'STALE_REVISION')) throw error;
      now = (await request(writer.token, query, { id: command.values.character })).campaign;
    }
  }
  throw new ApiError({
    code: 'STALE_REVISION',
    message: 'Someone else got there first, so nothing was saved. Look it over, and confirm again.',
  });
}
