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

/** What a command would replace, if that is there and is no secret, and the revision at which it was read. */
export interface Standing {
  readonly revision: number;
  readonly values: Values | undefined;
}

export type ReadStanding = (token: string) => Promise<Standing>;

type StandingQuery = Operation<
  { campaign: { revision: number; houseRules?: Values | null; character?: { sheet?: Values | null } | null } },
  { id?: unknown }
>;

function standingQuery(ruleset: string, command: string): StandingQuery {
  const fields = selectionOf(inputOf(command));
  if (editsSheet(command)) {
    const sheet = `... on ${typePrefixOf(ruleset)}Character { sheet ${fields} }`;
    return `query Standing($id: ID!) { campaign { revision character(id: $id) { ${sheet} } } }`;
  }
  const houseRules = command.replace(/^setH/, 'h').replace(/SetHouseRules$/, 'HouseRules');
  return `query Standing { campaign { revision houseRules: ${houseRules} ${fields} } }`;
}

export const standingOf =
  (ruleset: string, command: string, id: unknown): ReadStanding =>
  async (token) => {
    const { revision, houseRules, character } = (await request(token, standingQuery(ruleset, command), { id }))
      .campaign;
    return { revision, values: houseRules ?? character?.sheet ?? undefined };
  };

/** What a user saw before they changed it, and how to look again. */
export interface Sight {
  readonly seen: Standing;
  readonly read: ReadStanding;
}

const MOST_TRIES = 5;

/** Gives a command on the revision that was seen, or on a later one at which all that it replaces is still the same. */
export async function replace(
  writer: Writer,
  { read, seen, command }: Sight & { readonly command: Command },
): Promise<OutcomeFragment> {
  let now = seen;
  const isAsSeen = (name: string): boolean => isSame(now.values?.[name], seen.values?.[name]);
  for (let tries = 0; tries < MOST_TRIES && Object.keys(command.values).every(isAsSeen); tries++) {
    try {
      return await give(writer, command, now.revision);
    } catch (error) {
      if (!hasCode(error, 'STALE_REVISION')) throw error;
      now = await read(writer.token);
    }
  }
  throw new ApiError({
    code: 'STALE_REVISION',
    message: 'Someone else got there first, so nothing was saved. Look it over, and confirm again.',
  });
}
