import type { z } from 'zod';
import { Choice, Flag, Id, no, optional, Text } from '../../engine/input/fields.js';
import { Input } from '../../engine/input/input-class.js';
import { TodayParameters } from '../../engine/input/list-parameters.js';
import { connection, revision, Written } from '../../engine/queries/answers.js';
import { choice, flag, identifier, shape, text } from '../../engine/shapes.js';
import { campaignMutation, campaignQuery, type Operation, serviceOperation } from '../operations/operation.js';
import { paginateList } from '../reading/paging.js';
import { Admission } from './admission.js';
import { Admissions } from './admissions.js';
import * as membership from './membership.js';
import { type Member as SeatedMember, ROLES, type Roster } from './roster.js';

export const Role = choice(
  'Role',
  'A GM acts for anyone and sees everything. A player acts for their own characters. A spectator watches.',
  ROLES,
);
export type Role = z.infer<typeof Role>;

export const Member = shape('Member', 'Someone at the table.', {
  id: identifier("The member's id."),
  name: text("The member's name."),
  role: Role,
  isOwner: flag('Whether this GM owns the campaign.'),
  bot: flag('Whether its token can act as other members.'),
  isRevoked: flag('Whether their token was revoked, and they have been given none since.'),
  hasToken: flag('False once it is revoked, and for a member who came with an import or a fork.'),
});

export const viewMember = (
  { owner }: Roster,
  { id, name, role, bot, revoked, tokenHash }: SeatedMember,
): z.infer<typeof Member> => ({
  id,
  name,
  role,
  isOwner: id === owner,
  bot,
  isRevoked: revoked,
  hasToken: tokenHash !== undefined,
});

const MemberToken = shape('MemberToken', "A member's new token.", {
  id: identifier("The member's id."),
  token: Admission.shape.token,
  revision,
});

@Input('A new member.')
class AddMemberInput {
  @Text("The member's name.")
  name!: string;

  @Choice(Role, 'What they may do and see.')
  role!: Role;

  @Flag('Whether the token can act as any member of its role or a lesser one, through the Annals-Act-As header.', no)
  bot!: boolean;
}

@Input('Names the member whose token is to stop.')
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
    input: TodayParameters,
    output: connection('Member', 'members', Member),
    run: (
      {
        access: {
          aggregate: { roster },
        },
        revision,
      },
      page,
    ) => paginateList(page, revision, [...roster.members], (member) => viewMember(roster, member)),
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
    description: 'Renames a member, or changes their role. Anyone can rename themselves.',
    route: 'PATCH /members/{id}',
    input: ChangeMemberInput,
    output: Written,
    run: (access, { id, ...change }, { idempotency }) => membership.changeMember(access, id, change, idempotency),
  }),
  campaignMutation({
    name: 'revokeMember',
    description: "Revokes a member's token, and closes its feeds. Their characters and entries stay.",
    route: 'DELETE /members/{id}',
    input: RevokeMemberInput,
    output: Written,
    run: (access, { id }, { idempotency }) => membership.revokeMember(access, id, idempotency),
  }),
  campaignMutation({
    name: 'rotateToken',
    description: 'Gives a member a new token, and stops any old one. Anyone can rotate their own.',
    route: 'POST /members/{id}/token',
    input: RotateTokenInput,
    output: MemberToken,
    run: (access, { id }, { idempotency }) => membership.rotateToken(access, id, idempotency),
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
    description: "Gives a campaign's owner a new token in place of a lost one. Send the admin key as the bearer token.",
    route: 'POST /v1/campaigns/{campaign}/recover-owner',
    input: RecoverOwnerInput,
    output: Admission,
    inject: Admissions,
    run: ({ campaign }, { bearer }, admissions) => admissions.recoverOwner(campaign, bearer),
  }),
];
