import { Choice } from '../../engine/input/fields.js';
import { Parameters } from '../../engine/input/input-class.js';
import { choice, identifier, listOf, shape, text } from '../../engine/shapes.js';
import type { Games } from '../games.js';
import { type Operation, serviceOperation } from '../operations/operation.js';

const Rule = shape('Rule', 'A rule, skill or spell that an event or a refusal can cite.', {
  id: identifier('Stable, and what `rule` holds elsewhere.'),
  kind: choice('RuleKind', 'What an item of the catalogue is.', [
    'RULE',
    'COMBAT_SKILL',
    'MAJOR_SPELL',
    'UTILITY_SKILL',
  ]),
  name: text('Its name.'),
  description: text('What it says.'),
  value: text('The enum value that names it in a command, for a skill or a spell.').optional(),
  ruling: text('How Annals settles what the rulebook leaves open.').optional(),
});

export function catalogueOperation(games: Games): Operation {
  @Parameters()
  class CatalogueParameters {
    @Choice(games.Ruleset, 'The game.')
    ruleset!: string;
  }

  return serviceOperation('query', {
    name: 'catalogue',
    description: "A ruleset's rules, skills and spells. It needs no token.",
    route: 'GET /v1/rulesets/{ruleset}/catalogue',
    input: CatalogueParameters,
    output: shape('Catalogue', 'The rules of one game.', {
      rules: listOf(Rule, 'Every rule, skill and spell.'),
      commands: listOf(
        text('A command.'),
        'The names of its commands. Each is a mutation, and a field of CommandInput.',
      ),
    }),
    run: ({ ruleset }) => {
      const game = games.get(ruleset);
      return { rules: game.catalogue, commands: Object.keys(game.commands) };
    },
  });
}
