import {
  connection,
  Flag,
  found,
  type GameQuery,
  LookupParameters,
  MomentParameters,
  optional,
  PageParameters,
  Parameters,
} from '../../engine/index.js';
import { defineQuery } from './define-query.js';
import { Challenge } from './duels/open-challenge.js';
import { EffectView, viewEffects } from './effects/view.js';
import { FightView, viewFight } from './fight/view.js';
import { challengesSeen, proposalsSeen, questionsSeen } from './prompts.js';
import { ClockView, viewClock } from './rest/view.js';
import { HouseRules } from './rulings/house-rules.js';
import { Question } from './rulings/question.js';
import type { DicelessState } from './state.js';
import { Proposal } from './utility-skills/proposal.js';

@Parameters()
class OpenParameters extends PageParameters {
  @Flag('Only those that are still open, or only those that are not.', optional)
  open?: boolean;
}

export const stateQueries: readonly GameQuery<DicelessState>[] = [
  defineQuery({
    name: 'fights',
    description: 'The fights, oldest first.',
    route: 'GET /fights',
    input: OpenParameters,
    output: connection('Fight', 'fights', FightView),
    run(table, { open, ...page }) {
      const { state, sight } = table;
      const fights = [...state.fights].filter(({ phase }) => open === undefined || open === (phase !== 'OVER'));
      return table.page(page, fights, (fight) => viewFight(state, fight, sight));
    },
  }),
  defineQuery({
    name: 'fight',
    description: 'One fight, now or at any moment of the past.',
    route: 'GET /fights/{id}',
    input: LookupParameters,
    output: FightView,
    run(table, { id }) {
      const { state, sight } = table;
      return viewFight(state, found(state.fights.find(id), 'fight', id), sight);
    },
  }),
  defineQuery({
    name: 'clock',
    description: 'The time in the game.',
    route: 'GET /clock',
    input: MomentParameters,
    output: ClockView,
    run: (table) => viewClock(table.state),
  }),
  defineQuery({
    name: 'houseRules',
    description: 'The house rules of a diceless campaign.',
    route: 'GET /house-rules',
    input: MomentParameters,
    output: HouseRules,
    run: (table) => table.state.houseRules,
  }),
  defineQuery({
    name: 'effects',
    description: 'The lasting effects in force, oldest first.',
    route: 'GET /effects',
    input: PageParameters,
    output: connection('LastingEffect', 'lasting effects', EffectView),
    run: (table, page) => table.page(page, viewEffects(table.state, table.sight)),
  }),
  defineQuery({
    name: 'questions',
    description: 'What spells have left for the GM to decide, oldest first.',
    route: 'GET /questions',
    input: OpenParameters,
    output: connection('Question', 'questions', Question),
    run(table, { open, ...page }) {
      const questions = questionsSeen(table.state, table.sight).filter(
        ({ answer }) => open === undefined || open === (answer === null),
      );
      return table.page(page, questions);
    },
  }),
  defineQuery({
    name: 'proposals',
    description: "The uses of skills that await a GM's word, oldest first.",
    route: 'GET /proposals',
    input: PageParameters,
    output: connection('Proposal', 'proposals', Proposal),
    run: (table, page) => table.page(page, proposalsSeen(table.state, table.sight)),
  }),
  defineQuery({
    name: 'challenges',
    description: 'The challenges that await an answer, oldest first.',
    route: 'GET /challenges',
    input: PageParameters,
    output: connection('Challenge', 'challenges', Challenge),
    run: (table, page) => table.page(page, challengesSeen(table.state, table.sight)),
  }),
];
