import { Choice, Id, Reason, Text, Whole } from '../../engine/input/fields.js';
import { Input } from '../../engine/input/input-class.js';
import { TodayParameters } from '../../engine/input/list-parameters.js';
import { connection, revision, Written } from '../../engine/queries/answers.js';
import { identifier, shape, text, whole } from '../../engine/shapes.js';
import { campaignMutation, campaignQuery, type Operation, serviceOperation } from '../operations/operation.js';
import { paginateList } from '../reading/paging.js';
import { Admission } from './admission.js';
import { Admissions } from './admissions.js';
import { createInvite, revokeInvite } from './invites.js';
import { Role } from './member-operations.js';

const DAY_SECONDS = 86_400;

const Invite = shape('Invite', 'A way for someone to join by themselves.', {
  id: identifier("The invite's id."),
  role: Role,
  expiresAt: text('When it stops working, in ISO 8601.'),
  usesLeft: whole('How many more can join by it.'),
});

@Input('A new invite.')
class CreateInviteInput {
  @Choice(Role, 'The role of those who accept it.', { default: 'PLAYER' })
  role!: Role;

  @Whole('For how long it works: a week by default, and a year at most.', {
    default: 7 * DAY_SECONDS,
    min: 1,
    max: 365 * DAY_SECONDS,
  })
  expiresInSeconds!: number;

  @Whole('How many can join by it.', { default: 1, min: 1, limit: 'members' })
  uses!: number;
}

@Input('Names an invite.')
class RevokeInviteInput {
  @Id("The invite's id.")
  id!: string;
}

@Input('An invite, and who accepts it.')
class AcceptInviteInput {
  @Reason("The invite's code.")
  code!: string;

  @Text("The new member's name.")
  name!: string;
}

export const inviteOperations: readonly Operation[] = [
  campaignQuery({
    name: 'invites',
    description: 'The invites that can still be accepted. For GMs only.',
    route: 'GET /invites',
    input: TodayParameters,
    output: connection('Invite', 'invites', Invite),
    run({ access, revision }, page) {
      access.requireGmView('see the invites');
      const now = access.campaign.host.now().toISOString();
      const invites = [...access.aggregate.roster.invites.values()];
      return paginateList(page, revision, invites, ({ id, role, expiresAt, usesLeft }) =>
        expiresAt > now ? { id, role, expiresAt, usesLeft } : undefined,
      );
    },
  }),
  campaignMutation({
    name: 'createInvite',
    description: 'Makes an invite that expires. Only the owner can invite a GM.',
    route: 'POST /invites',
    creates: true,
    input: CreateInviteInput,
    output: shape('InviteCode', 'A new invite.', {
      id: Invite.shape.id,
      code: text('What to hand to those invited. It is shown only this once.'),
      revision,
    }),
    run: (access, terms, { idempotency }) => createInvite(access, terms, idempotency),
  }),
  campaignMutation({
    name: 'revokeInvite',
    description: 'Stops an invite. Those who have joined by it stay.',
    route: 'DELETE /invites/{id}',
    input: RevokeInviteInput,
    output: Written,
    run: (access, { id }, { idempotency }) => revokeInvite(access, id, idempotency),
  }),
  serviceOperation('mutation', {
    name: 'acceptInvite',
    description: 'Joins a campaign by an invite, and gives the token. It needs no token itself.',
    route: 'POST /v1/invites/accept',
    creates: true,
    input: AcceptInviteInput,
    output: Admission,
    inject: Admissions,
    run: ({ code, name }, _request, admissions) => admissions.acceptInvite(code, name),
  }),
];
