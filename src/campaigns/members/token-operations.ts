import { Flag, Id, no, Text } from '../../engine/input/fields.js';
import { Input, Parameters } from '../../engine/input/input-class.js';
import { TodayParameters } from '../../engine/input/list-parameters.js';
import { connection, MemberName, revision } from '../../engine/queries/answers.js';
import { flag, identifier, shape, text } from '../../engine/shapes.js';
import { campaignMutation, campaignQuery, type Operation } from '../operations/operation.js';
import { nameMember } from '../reading/entry-view.js';
import { paginateList } from '../reading/paging.js';
import { Admission } from './admission.js';
import { Written } from './answers.js';
import { addToken, revokeToken, tokensOf } from './member-tokens.js';

const TokenInfo = shape('TokenInfo', "One of a member's tokens, without the token itself.", {
  id: identifier("The token's id, which is no secret."),
  label: text('What it is for. Null for the one that the member joined with, or that a rotation gave.').nullable(),
  readOnly: flag('Whether it is refused every write.'),
  issuedAt: text('When it was issued, in ISO 8601.'),
  issuedBy: MemberName.describe('Who was handed it. Null if it came by an invite, or from the admin.').nullable(),
  isCurrent: flag('Whether this request came with it.'),
});

@Parameters()
class TokensParameters extends TodayParameters {
  @Id("The member's id.")
  id!: string;
}

@Input('One more token for a member.')
class AddTokenInput {
  @Id("The member's id.")
  id!: string;

  @Text('What it is for, such as "phone" or "stream overlay".')
  label!: string;

  @Flag('Whether it is refused every write. It still shows all that its member sees.', no)
  readOnly!: boolean;
}

@Input('Names one token of a member.')
class RevokeTokenInput {
  @Id("The member's id.")
  id!: string;

  @Id("The token's id.")
  tokenId!: string;
}

export const tokenOperations: readonly Operation[] = [
  campaignQuery({
    name: 'tokens',
    description: "A member's tokens that work, oldest first. For that member, and whoever may revoke them.",
    route: 'GET /members/{id}/tokens',
    input: TokensParameters,
    output: connection('TokenInfo', 'tokens', TokenInfo),
    run: ({ access, revision: head }, { id: member, ...page }) =>
      paginateList(page, head, tokensOf(access, member), ({ id, label, readOnly, issuedAt, issuedBy }) => ({
        id,
        label,
        readOnly,
        issuedAt,
        issuedBy: nameMember(access.aggregate.roster, issuedBy),
        isCurrent: id === access.token.id,
      })),
  }),
  campaignMutation({
    name: 'addToken',
    description: 'Gives a member one more token, and leaves their others working. Anyone can add one of their own.',
    route: 'POST /members/{id}/tokens',
    creates: true,
    input: AddTokenInput,
    output: shape('AddedToken', 'One more token of a member.', {
      id: TokenInfo.shape.id,
      token: Admission.shape.token,
      revision,
    }),
    run: (access, { id, ...terms }, { idempotency }) => addToken(access, id, terms, idempotency),
  }),
  campaignMutation({
    name: 'revokeToken',
    description: "Revokes one token, and closes its feeds. The member's others go on working.",
    route: 'DELETE /members/{id}/tokens/{tokenId}',
    input: RevokeTokenInput,
    output: Written,
    run: (access, { id, tokenId }, { idempotency }) => revokeToken(access, id, tokenId, idempotency),
  }),
];
