import type { UseMutationResult } from '@tanstack/react-query';
import type { Values } from '../forms/layouts.js';
import { inputFrom } from '../forms/values.js';
import { graphql } from '../generated/gql.js';
import { OutcomeFragmentDoc, type OutcomeFragment } from '../generated/graphql.js';
import { closeDialog } from '../ui/dialog.js';
import { toast, toastError } from '../ui/toasts.js';
import { accepted, request, type Operation } from './client.js';
import { useWrite, type Writer } from './hooks.js';
import { inputOf, selectionOf } from './schema.js';

graphql(`
  fragment Outcome on CommandResultPayload {
    entry {
      text
      events {
        __typename
        ... on OddsReckoned {
          odds {
            outcomes {
              outcome
              fraction
              decimal
            }
          }
        }
      }
    }
    userErrors {
      ...Refusal
    }
  }
`);

export interface Command {
  readonly name: string;
  readonly values: Values;
}

/** Every command is a mutation of the same form. */
export const mutationFor = (
  name: string,
): Operation<{ outcome: OutcomeFragment }, { input: Values; key?: string; dryRun?: boolean; revision?: number }> =>
  `mutation ($input: ${inputOf(name).name}!, $key: String, $dryRun: Boolean, $revision: Int) {
    outcome: ${name}(input: $input, idempotencyKey: $key, dryRun: $dryRun, expectedRevision: $revision) { ...Outcome }
  } ${OutcomeFragmentDoc.toString()}`;

export const inputQueryFor = (
  name: string,
): Operation<{ campaign: { entry: { input: { values: Values } | null } | null } }, { id: string }> =>
  `query ($id: ID!) { campaign { entry(id: $id) { input { values: ${name} ${selectionOf(inputOf(name))} } } } }`;

export async function give(
  { token, key }: Writer,
  { name, values }: Command,
  revision?: number,
): Promise<OutcomeFragment> {
  const { outcome } = await request(token, mutationFor(name), {
    input: inputFrom(inputOf(name), values),
    key,
    revision,
  });
  return accepted(outcome);
}

/** What follows a command that a form gave. */
export function closeAndTell({ entry }: OutcomeFragment): void {
  closeDialog();
  if (entry?.text) toast(entry.text);
}

/** For a command that one click gives. */
export const useCommand = (onSuccess?: () => void): UseMutationResult<OutcomeFragment, Error, Command> =>
  useWrite(give, { onSuccess, onError: toastError });
