import { isDeepStrictEqual } from 'node:util';
import { invalid } from '../engine/errors.js';
import { NoInput } from '../engine/input/common-inputs.js';
import { OptionalFieldsOf } from '../engine/input/derive-input.js';
import { Choice, Nested, optional, Text } from '../engine/input/fields.js';
import { fieldsOfInput, Input, type InputClass } from '../engine/input/input-class.js';
import { parseInput } from '../engine/input/parse-input.js';
import { picked } from '../engine/lists.js';
import { flag, identifier, shape, text, whole } from '../engine/shapes.js';
import type { Games } from './games.js';
import { Admission } from './members/admission.js';
import { Member, viewMember, Written } from './members/answers.js';
import { record } from './members/roster-writes.js';
import { campaignMutation, campaignQuery, type Operation, serviceOperation } from './operations/operation.js';

const campaignShape = ({ Ruleset }: Games) =>
  shape('Campaign', 'A game with its table and its history.', {
    id: identifier("The campaign's id."),
    name: text("The campaign's name."),
    ruleset: Ruleset,
    revision: whole('How many records its log has.'),
    createdAt: text('When it was created, in ISO 8601.'),
    me: Member.describe('The member whose rights the request has.'),
    canRedo: flag('Whether there is an undo to take back. For GMs only.').nullable(),
    tokenId: identifier('The id of the token that the request came with.'),
    isReadOnly: flag('Whether that token is refused every write.'),
  });

/** The root of every query in GraphQL, and `GET` of the campaign in REST. */
export const CAMPAIGN_ROOT = 'campaign';

const campaignRoot = (games: Games): Operation =>
  campaignQuery({
    name: CAMPAIGN_ROOT,
    description: 'The campaign that the token belongs to.',
    route: 'GET ',
    input: NoInput,
    output: campaignShape(games),
    run({ access: { campaign, aggregate, member, viewer, token }, sight }) {
      const { name, game, revision, createdAt, history } = aggregate;
      const canRedo = sight.isGm ? !history.redoable.isEmpty() : null;
      return {
        id: campaign.id,
        name,
        ruleset: game.id,
        revision,
        createdAt,
        me: viewMember(member, viewer),
        canRedo,
        tokenId: token.id,
        isReadOnly: token.readOnly,
      };
    },
  });

/** They are merged into one input, where a second rule of one name would be read as the first. */
function houseRulesOf(games: Games): InputClass[] {
  const inputs = picked(games.all, ({ commands, houseRules = '' }) => commands[houseRules]?.input);
  const rules = inputs.flatMap(fieldsOfInput);
  const firsts = new Map(rules.toReversed().map((rule) => [rule.name, rule]));
  const other = rules.find(
    ({ name, type, list }) => !isDeepStrictEqual([type, list], [firsts.get(name)?.type, firsts.get(name)?.list]),
  );
  if (other)
    throw new Error(`Two different house rules are named "${other.name}". Begin a game's own names with the game's.`);
  return inputs;
}

function createCampaign(games: Games): Operation {
  @Input("House rules for a new campaign. Give only those of the campaign's ruleset.")
  @OptionalFieldsOf(...houseRulesOf(games))
  class HouseRulesInput {}

  @Input('A new campaign.')
  class CreateCampaignInput {
    @Text("The campaign's name.")
    name!: string;

    @Choice(games.Ruleset, 'The game that it plays.')
    ruleset!: string;

    @Text('What its owner is called.', { default: 'GM' })
    ownerName!: string;

    @Nested(HouseRulesInput, 'House rules, which become its first entry.', optional)
    houseRules?: object;
  }

  return serviceOperation('mutation', {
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
      const { commands, houseRules: name = '' } = games.get(campaign.ruleset);
      const declared = commands[name]?.input;
      if (!declared) throw invalid(`The ${campaign.ruleset} ruleset has no house rules.`, 'houseRules');
      return campaigns.create({
        ...campaign,
        houseRules: { name, input: parseInput(declared, houseRules, campaigns.host.limits, 'houseRules') },
      });
    },
  });
}

@Input("A campaign's new name.")
class RenameCampaignInput {
  @Text('The new name.')
  name!: string;
}

const renameCampaign = campaignMutation({
  name: 'renameCampaign',
  description: 'Renames the campaign. For GMs only.',
  route: 'PATCH ',
  input: RenameCampaignInput,
  output: Written,
  run: (access, { name }, { idempotency }) =>
    record(access, idempotency, (current) => {
      current.requireGm('rename the campaign');
      return { type: 'CampaignRenamed', name };
    }),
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

export const campaignOperations = (games: Games): Operation[] => [
  campaignRoot(games),
  createCampaign(games),
  renameCampaign,
  deleteCampaign,
];
