import { invalid } from '../engine/errors.js';
import { NoInput } from '../engine/input/common-inputs.js';
import { OptionalFieldsOf } from '../engine/input/derive-input.js';
import { Choice, Nested, optional, Text } from '../engine/input/fields.js';
import { Input } from '../engine/input/input-class.js';
import { parseInput } from '../engine/input/parse-input.js';
import { WHOLESALE_COST } from '../engine/queries/endpoint.js';
import { choice, flag, identifier, listOf, shape, text, whole } from '../engine/shapes.js';
import { gameOf, games, RulesetName } from './games.js';
import { PROJECTIONS, rebuildProjections } from './history/rebuild.js';
import { Admission } from './members/admission.js';
import { Member, viewMember } from './members/member-operations.js';
import { campaignMutation, campaignQuery, type Operation, serviceOperation } from './operations/operation.js';

export const Campaign = shape('Campaign', 'A game with its table and its history.', {
  id: identifier("The campaign's id."),
  name: text("The campaign's name."),
  ruleset: RulesetName,
  revision: whole('How many records its log has.'),
  createdAt: text('When it was created, in ISO 8601.'),
  me: Member.describe('The member whose rights the request has.'),
  canRedo: flag('Whether there is an undo to take back. For GMs only.').nullable(),
});

/** The root of every query in GraphQL, and `GET` of the campaign in REST. */
export const campaignRoot = campaignQuery({
  name: 'campaign',
  description: 'The campaign that the token belongs to.',
  route: 'GET ',
  input: NoInput,
  output: Campaign,
  run({ access: { campaign, aggregate, member }, sight }) {
    const { name, game, revision, createdAt, roster, history } = aggregate;
    const canRedo = sight.isGm ? !history.redoable.isEmpty() : null;
    return { id: campaign.id, name, ruleset: game.id, revision, createdAt, me: viewMember(roster, member), canRedo };
  },
});

@Input("House rules for a new campaign. Give only those of the campaign's ruleset.")
@OptionalFieldsOf(
  ...games.flatMap(({ commands, houseRules }) => (houseRules === undefined ? [] : (commands[houseRules]?.input ?? []))),
)
class HouseRulesInput {}

@Input('A new campaign.')
class CreateCampaignInput {
  @Text("The campaign's name.")
  name!: string;

  @Choice(RulesetName, 'The game that it plays.')
  ruleset!: string;

  @Text('What its owner is called.', { default: 'GM' })
  ownerName!: string;

  @Nested(HouseRulesInput, 'House rules, which become its first entry.', optional)
  houseRules?: object;
}

const createCampaign = serviceOperation('mutation', {
  name: 'createCampaign',
  description:
    'Creates a campaign, and gives the token of the GM who owns it. If the service has an admin key, send that as the bearer token.',
  route: 'POST /v1/campaigns',
  creates: true,
  input: CreateCampaignInput,
  output: Admission,
  run({ houseRules = {}, ...campaign }, { campaigns, bearer }) {
    campaigns.requireAdmin(bearer);
    if (Object.keys(houseRules).length === 0) return campaigns.create(campaign);
    const { commands, houseRules: name = '' } = gameOf(campaign.ruleset);
    const declared = commands[name]?.input;
    if (!declared) throw invalid(`The ${campaign.ruleset} ruleset has no house rules.`, 'houseRules');
    return campaigns.create({
      ...campaign,
      houseRules: { name, input: parseInput(declared, houseRules, campaigns.host.limits, 'houseRules') },
    });
  },
});

const deleteCampaign = campaignMutation({
  name: 'deleteCampaign',
  description: 'Deletes the campaign and its whole log, for good. For the owner only.',
  route: 'DELETE ',
  input: NoInput,
  output: shape('Deletion', 'A campaign that is gone.', { id: identifier('The id that it had.') }),
  async run(access, _input, { apiRequest }) {
    await apiRequest.campaigns.delete(access);
    return { id: access.campaign.id };
  },
});

const rebuild = campaignMutation({
  name: 'rebuildProjections',
  cost: WHOLESALE_COST,
  description:
    'Drops the campaign from the cache, folds its log again, and reports whether anything differed. For GMs only.',
  route: 'POST /rebuild-projections',
  input: NoInput,
  output: shape('Rebuild', 'What a fold of the log from its start found.', {
    revision: whole('The revision that was compared.'),
    differed: flag('Whether the fold differed from what was being served.'),
    differences: listOf(
      choice('Projection', 'A view that is folded from the log.', PROJECTIONS),
      'Those that differed.',
    ),
  }),
  run: (access, _input, { apiRequest }) => rebuildProjections(apiRequest.campaigns, access),
});

export const campaignOperations: readonly Operation[] = [createCampaign, deleteCampaign, rebuild];
