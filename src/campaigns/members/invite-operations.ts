import { MinLength } from 'class-validator';
import { Choice, Id, optional, Reason, Text, Whole } from '../../engine/input/fields.js';
import { Input } from '../../engine/input/input-class.js';
import { TodayParameters } from '../../engine/input/list-parameters.js';
import { connection, revision } from '../../engine/queries/answers.js';
import { flag, identifier, shape, text } from '../../engine/shapes.js';
import { campaignMutation, campaignQuery, type Operation, serviceOperation } from '../operations/operation.js';
import { paginateList } from '../reading/paging.js';
import { Admission } from './admission.js';
import { Admissions } from './admissions.js';
import { Invite, Role, Written } from './answers.js';
import { createInvite, openInvites, revokeInvite } from './invites.js';

const DAY_SECONDS = 86_400;
const SHORTEST_JOIN_KEY = 16;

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

@Input('An invite to look at.')
class PreviewInviteInput {
  @Reason("The invite's code.")
  code!: string;
}

@Input('An invite, and who accepts it.')
class AcceptInviteInput extends PreviewInviteInput {
  @Text("The new member's name.")
  name!: string;

  @MinLength(SHORTEST_JOIN_KEY)
  @Text(
    `A random secret of at least ${SHORTEST_JOIN_KEY} characters, such as a UUID. The same code and key give the same member and token again, for as long as that token works.`,
    optional,
  )
  joinKey?: string;
}

const InvitePreview = shape('InvitePreview', 'Where an invite leads.', {
  campaign: identifier("The campaign's id, by which a client can tell that it has a seat there already."),
  isOpen: flag('Whether it can still be accepted.'),
  campaignName: text("The campaign's name, while the invite is open.").nullable(),
  role: Role.describe('The role that it gives, while it is open.').nullable(),
});

export const inviteOperations: readonly Operation[] = [
  campaignQuery({
    name: 'invites',
    description: 'The invites that can still be accepted. For GMs only.',
    route: 'GET /invites',
    input: TodayParameters,
    output: connection('Invite', 'invites', Invite),
    run({ access, revision }, page) {
      access.requireGmView('see the invites');
      return paginateList(page, revision, openInvites(access), (invite) => invite);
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
    run: (acceptance, _request, admissions) => admissions.acceptInvite(acceptance),
  }),
  serviceOperation('query', {
    name: 'previewInvite',
    description: 'Tells where an invite leads, without using it. It needs no token.',
    route: 'POST /v1/invites/preview',
    input: PreviewInviteInput,
    output: InvitePreview,
    inject: Admissions,
    run: ({ code }, _request, admissions) => admissions.previewInvite(code),
  }),
];
