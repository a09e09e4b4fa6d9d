import type { z } from 'zod';
import {
  characterRef,
  commandInput,
  decimal,
  flag,
  type Game,
  type GameQuery,
  Id,
  identifier,
  listOf,
  MomentParameters,
  ObjectionView,
  overLimit,
  Parameters,
  reference,
  Room,
  shape,
  type Table,
  text,
  whole,
} from '../../engine/index.js';
import { CombatSkillName } from './combat-skills/names.js';
import { defineQuery } from './define-query.js';
import { Challenge } from './duels/open-challenge.js';
import { Phase } from './enums.js';
import { type MoveBudget, NO_OPTIONS, TooManyMoves } from './fight/list-options.js';
import { SpellCost } from './fight/option-cost.js';
import { type LabelledOptions, optionsOf, type Prompts, promptsFor } from './prompts.js';
import { ClockView } from './rest/view.js';
import { Question } from './rulings/question.js';
import { SpellName } from './spells/names.js';
import type { DicelessState } from './state.js';
import { Proposal } from './utility-skills/proposal.js';

const Spread = shape('Spread', 'How far a listed spell or ability can be spread beyond its one target.', {
  maxTargets: whole('How many targets it can have.'),
  points: whole('The points to share among them, for a spell that has any.').nullable(),
  candidates: listOf(characterRef('A fighter.'), 'Who can be a target.'),
});

const Option = shape('Option', 'A legal move, ready to send.', {
  command: text('`declare` or `react`.'),
  input: commandInput('Its input. It names its turn, so that it is refused once it is stale.'),
  label: text('The move in a few words, for a button or a menu.'),
  spread: Spread.nullable(),
  cost: SpellCost.nullable(),
});

const Unavailable = shape(
  'Unavailable',
  "A skill, a spell or an ability of the character's that no legal move uses just now.",
  {
    skill: CombatSkillName.describe('The skill.').nullable(),
    spell: SpellName.describe('The spell.').nullable(),
    ability: identifier('The ability.').nullable(),
    ...ObjectionView.shape,
  },
);

const Options = shape('Options', 'What a character can do next in a fight. It is empty unless the fight awaits them.', {
  options: listOf(Option, 'One for each legal move and single target.'),
  unavailable: listOf(Unavailable, 'Why each other skill, spell and ability is not among them.'),
  donors: listOf(characterRef('A donor.'), 'Whose HP can be named in `channel` to pay for a spell.'),
});

const MovePrompt = shape('MovePrompt', 'A character whom a fight awaits.', {
  character: characterRef('The character.'),
  name: text("The character's name."),
  fight: reference('Fight', 'The fight.'),
  turn: whole('Its turn.'),
  phase: Phase,
  ...Options.shape,
  areOptionsLeftOut: flag(
    'Whether the three lists were left empty since the answer had no room for them. If so, ask for `options`.',
  ),
});

@Parameters()
class OptionsParameters extends MomentParameters {
  @Id('The character.')
  character!: string;
}

const moveBudgetOf = ({ limits }: Table<DicelessState>): MoveBudget => ({ tries: limits.get('triedMoves') });

/** Nothing, if there are more moves to try than are allowed. */
function optionsWithin(
  budget: MoveBudget,
  table: Table<DicelessState>,
  character: string,
): LabelledOptions | undefined {
  try {
    return optionsOf(table.state, character, table.sight, budget);
  } catch (error) {
    if (error instanceof TooManyMoves) return undefined;
    throw error;
  }
}

const RestPrompt = shape('RestPrompt', 'A character whose rest waits for a GM to move the clock.', {
  character: characterRef('Who is resting.'),
  minutesLeft: decimal('How far the clock must move.'),
  until: ClockView.describe('When the rest ends.'),
});

const PromptsView = shape('Prompts', "What awaits a member. Every NPC counts as a GM's.", {
  moves: listOf(MovePrompt, 'Their characters whom a fight awaits, each with its options.'),
  challenges: listOf(Challenge, 'The challenges to their characters.'),
  proposals: listOf(Proposal, 'For a GM, the uses of skills to accept or deny.'),
  questions: listOf(Question, 'For a GM, the questions to answer.'),
  rests: listOf(RestPrompt, 'For a GM, who is resting until when, the soonest done first.'),
  stalledFights: listOf(
    reference('Fight', 'A fight.'),
    'For a GM, the fights in which nobody can declare, and which wait for `timeOut`.',
  ),
});

async function withOptions(table: Table<DicelessState>, prompts: Prompts): Promise<z.infer<typeof PromptsView>> {
  const budget = moveBudgetOf(table);
  const room = new Room(table.limits.get('pageBytes'));
  const moves = [];
  let isFull = false;
  for (const move of prompts.moves) {
    await table.pause();
    const listed: LabelledOptions | undefined = isFull ? undefined : optionsWithin(budget, table, move.character);
    isFull = !listed || !room.takes(listed);
    const name = table.sight.nameOf(move.character);
    moves.push({ ...move, name, ...NO_OPTIONS, ...(!isFull && listed), areOptionsLeftOut: isFull });
  }
  return { ...prompts, moves };
}

export const rehearsalPrompts: Game<DicelessState>['prompts'] = {
  shape: PromptsView,
  ofEveryone: (table, only) =>
    withOptions(
      table,
      promptsFor(table.state, table.sight, (id) => only === undefined || id === only),
    ),
};

export const optionQueries: readonly GameQuery<DicelessState>[] = [
  defineQuery({
    name: 'options',
    description: "A character's legal next moves in a fight. For GMs and the character's player.",
    route: 'GET /characters/{character}/options',
    input: OptionsParameters,
    output: Options,
    run(table, { character }) {
      const { id } = table.character(character);
      const options = optionsWithin(moveBudgetOf(table), table, id);
      if (options) return options;
      const message = 'There are too many options to list. Any legal move can still be sent.';
      throw overLimit('LIMIT_REACHED', table.limits, 'triedMoves', message);
    },
  }),
  defineQuery({
    name: 'prompts',
    description: 'All that the viewer is asked to do now, for each of their characters.',
    route: 'GET /prompts',
    input: MomentParameters,
    output: PromptsView,
    run: (table) => withOptions(table, promptsFor(table.state, table.sight)),
  }),
];
