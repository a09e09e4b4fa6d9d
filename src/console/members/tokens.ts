import { accepted, request } from '../api/client.js';
import type { Writer } from '../api/hooks.js';
import { graphql } from '../generated/gql.js';
import type { AddTokenInput, RevokeTokenInput } from '../generated/graphql.js';

export const Tokens = graphql(`
  query Tokens($member: ID!) {
    campaign {
      tokens(id: $member) {
        nodes {
          id
          label
          readOnly
          issuedAt
          isCurrent
        }
      }
    }
  }
`);

const AddToken = graphql(`
  mutation AddToken($input: AddTokenInput!, $key: String) {
    addToken(input: $input, idempotencyKey: $key) {
      token
      userErrors {
        ...Refusal
      }
    }
  }
`);

const RevokeToken = graphql(`
  mutation RevokeToken($input: RevokeTokenInput!, $key: String) {
    revokeToken(input: $input, idempotencyKey: $key) {
      userErrors {
        ...Refusal
      }
    }
  }
`);

export const addToken = async ({ token, key }: Writer, input: AddTokenInput): Promise<string> =>
  accepted((await request(token, AddToken, { input, key })).addToken).token ?? '';

export async function revokeToken({ token, key }: Writer, input: RevokeTokenInput): Promise<void> {
  accepted((await request(token, RevokeToken, { input, key })).revokeToken);
}
