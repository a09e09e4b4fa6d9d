import { request } from '../../../api/client.js';
import { useReading } from '../../../api/hooks.js';
import { backwards } from '../../../api/pages.js';
import { labelled } from '../../../forms/choices.js';
import { graphql } from '../../../generated/gql.js';
import type { Choice } from '../../../ui/form.js';

const DefinedNames = graphql(`
  query DefinedNames($at: ID, $before: String, $abilities: Boolean!, $conditions: Boolean!, $items: Boolean!) {
    campaign {
      abilities(last: 100, at: $at, before: $before) @include(if: $abilities) {
        nodes {
          id
          name
        }
        pageInfo {
          ...Older
        }
      }
      conditions(last: 100, at: $at, before: $before) @include(if: $conditions) {
        nodes {
          id
          name
        }
        pageInfo {
          ...Older
        }
      }
      items(last: 100, at: $at, before: $before) @include(if: $items) {
        nodes {
          id
          name
        }
        pageInfo {
          ...Older
        }
      }
    }
  }
`);

type Kind = 'abilities' | 'conditions' | 'items';
type Names = Readonly<Record<Kind, readonly Choice[]>>;

/** One request has the newest of every kind, which is all that most tables have. */
async function readNames(token: string, at: string | undefined): Promise<Names> {
  const newest = await request(token, DefinedNames, { at, abilities: true, conditions: true, items: true });
  async function allOf(kind: Kind): Promise<Choice[]> {
    const only = { at, abilities: false, conditions: false, items: false, [kind]: true };
    const pages = backwards(
      async (before) =>
        (before === undefined ? newest : await request(token, DefinedNames, { ...only, before })).campaign[kind],
    );
    const all: Choice[] = [];
    for await (const page of pages) all.unshift(...labelled(page, ({ name }) => name));
    return all;
  }
  return { abilities: await allOf('abilities'), conditions: await allOf('conditions'), items: await allOf('items') };
}

/** All the powers, conditions and items that this member knows of, oldest first. */
export const useDefinedNames = (at: string | undefined): Names =>
  useReading(['defined names', at], (token) => readNames(token, at)).data ?? {
    abilities: [],
    conditions: [],
    items: [],
  };
