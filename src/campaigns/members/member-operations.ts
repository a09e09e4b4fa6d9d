import { Matches } from 'class-validator';
import { invalid } from '../../engine/errors.js';
import { Choice, Flag, Id, no, optional, Text } from '../../engine/input/fields.js';
import { Input, Parameters } from '../../engine/input/input-class.js';
import { TodayParameters } from '../../engine/input/list-parameters.js';
import { present } from '../../engine/lists.js';
import { connection, revision } from '../../engine/queries/answers.js';
import { identifier, shape } from '../../engine/shapes.js';
import { campaignMutation, campaignQuery, type Operation, serviceOperation } from '../operations/operation.js';
import { paginateList } from '../reading/paging.js';
import { Admission } from './admission.js';
import { Admissions } from './admissions.js';
import { Member, Role, viewMember, Written } from './answers.js';
import * as membership from './membership.js';

const MemberToken = shape('MemberToken', "A member's new token.", {
  id: identifier("The member's id."),
  token: Admission.shape.token,
  revision,
});

@Parameters()
class MembersParameters extends TodayParameters {
  @Text('Only the member with exactly this externalId, if the viewer may see it.', optional)
  externalId?: string;
}

@Input('A new member.')
class AddMemberInput {
  @Text("The member's name.")
  name!: string;

  @Choice(Role, 'What they may do and see.')
  role!: Role;

  @Flag('Whether the token can act as any member of its role or a lesser one, through the Annals-Act-As header.', no)
  bot!: boolean;

  @Text('What another system, such as a chat, knows them by. It is unique in the campaign.', optional)
  externalId?: string;
}

@Input('Names the member whose tokens are to stop.')
class RevokeMemberInput {
  @Id("The member's id.")
  id!: string;
}

/* Each mutation has an input type of its own, so that it can gain a field that the others don't. */

@Input('Names the member who is to have a new token.')
class RotateTokenInput extends RevokeMemberInput {}

@Input('Names the new owner.')
class HandOverCampaignInput extends RevokeMemberInput {}

@Input('A change to a member.')
class ChangeMemberInput extends RevokeMemberInput {
  @Text('A new name.', optional)
  name?: string;

  @Choice(Role, 'A new role.', optional)
  role?: Role;

  @Matches(/^$|\S/, { message: '$property must be empty, or have more than spaces in it' })
  @Text('A new externalId, or "" for none. For GMs only.', { optional: true, mayBeBlank: true })
  externalId?: string;
}

@Input("Names the campaign whose owner's token is lost.")
class RecoverOwnerInput {
  @Id("The campaign's id.")
  campaign!: string;
}

export const memberOperations: readonly Operation[] = [
  campaignQuery({
    name: 'members',
    description: 'Everyone who has been at the table, oldest first, as they stand today.',
    route: 'GET /members',
    input: MembersParameters,
    output: connection('Member', 'members', Member),
    run({ access: { aggregate, viewer }, revision: head }, { externalId, ...page }) {
      const { roster } = aggregate;
      const members = externalId === undefined ? [...roster.members] : present(roster.knownAs(externalId));
      return paginateList(page, head, members, (member) => {
        const view = viewMember(member, viewer);
        return externalId === undefined || view.externalId === externalId ? view : undefined;
      });
    },
  }),
  campaignMutation({
    name: 'addMember',
    description:
      'Adds a member, and gives their token. A GM can add players and spectators; the owner can add GMs and bots too.',
    route: 'POST /members',
    creates: true,
    input: AddMemberInput,
    output: MemberToken,
    run: (access, input, { idempotency }) => membership.addMember(access, input, idempotency),
  }),
  campaignMutation({
    name: 'changeMember',
    description: 'Renames a member, or changes their role or externalId. Anyone can rename themselves.',
    route: 'PATCH /members/{id}',
    input: ChangeMemberInput,
    output: Written,
    run: (access, { id, ...change }, { idempotency }) => membership.changeMember(access, id, change, idempotency),
  }),
  campaignMutation({
    name: 'revokeMember',
    description:
      "Revokes all of a member's tokens, and closes their feeds. Their characters and entries stay. A GM is told of the invites that would let them back.",
    route: 'DELETE /members/{id}',
    input: RevokeMemberInput,
    output: Written,
    run: (access, { id }, { idempotency }) => membership.revokeMember(access, id, idempotency),
  }),
  campaignMutation({
    name: 'rotateToken',
    description: 'Gives a member a new token, and stops all their old ones. Anyone can rotate their own.',
    route: 'POST /members/{id}/token',
    input: RotateTokenInput,
    output: MemberToken,
    run(access, { id }, { idempotency, needsTokenAgain }) {
      // The next would be refused, and in GraphQL that takes the whole answer with it, the new token too.
      if (id === (access.via ?? access.member).id && needsTokenAgain())
        throw invalid('Rotating your own token stops it, so that must be the last mutation of its request.');
      return membership.rotateToken(access, id, idempotency);
    },
  }),
  campaignMutation({
    name: 'handOverCampaign',
    description: 'Makes another member the owner, and a GM. The old owner stays a GM.',
    route: 'POST /members/{id}/ownership',
    input: HandOverCampaignInput,
    output: Written,
    run: (access, { id }, { idempotency }) => membership.handOver(access, id, idempotency),
  }),
  serviceOperation('mutation', {
    name: 'recoverOwner',
    description:
      "Gives a campaign's owner a new token in place of all their others. Send the admin key as the bearer token.",
    route: 'POST /v1/campaigns/{campaign}/recover-owner',
    input: RecoverOwnerInput,
    output: Admission,
    inject: Admissions,
    run: ({ campaign }, { bearer }, admissions) => admissions.recoverOwner(campaign, bearer),
  }),
];
