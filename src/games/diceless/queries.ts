import { paginateList } from '../../campaigns/reading/paging.js';
import { Challenge } from './duels/events.js';
import { EffectView, viewEffects } from './effects/view.js';
import { FightView, viewFight } from './fight/view.js';
import { ClockView, viewClock } from './rest/view.js';
import { HouseRules, Question } from './rulings/events.js';
import { Proposal } from './utility-skills/events.js';
import { challengesSeen, proposalsSeen, questionsSeen } from './prompts.js';
import { connection } from '../../engine/queries/answers.js';
import { LookupParameters, MomentParameters, PageParameters } from '../../engine/input/common-inputs.js';
import { Flag, optional } from '../../engine/input/fields.js';
import { Parameters } from '../../engine/input/input-class.js';
import { campaignQuery, type Operation } from '../../campaigns/operations/operation.js';
import { found } from '../../engine/commands/found.js';
import { ofDiceless } from './reading.js';

@Parameters()
class OpenParameters extends PageParameters {
  @Flag('Only those that are still open, or only those that are not.', optional)
  open?: boolean;
}

export const dicelessQueries: readonly Operation[] = [
  campaignQuery({
    name: 'fights',
    description: 'The fights, oldest first.',
    route: 'GET /fights',
    input: OpenParameters,
    output: connection('Fight', 'fights', FightView),
    run(reading, { open, ...page }) {
      const { state, sight, revision } = ofDiceless(reading);
      const fights = [...state.fights].filter(({ phase }) => open === undefined || open === (phase !== 'OVER'));
      return paginateList(page, revision, fights, (fight) => viewFight(state, fight, sight));
    },
  }),
  campaignQuery({
    name: 'fight',
    description: 'One fight, now or at any moment of the past.',
    route: 'GET /fights/{id}',
    input: LookupParameters,
    output: FightView,
    run(reading, { id }) {
      const { state, sight } = ofDiceless(reading);
      return viewFight(state, found(state.fights.find(id), 'fight', id), sight);
    },
  }),
  campaignQuery({
    name: 'clock',
    description: 'The time in the game.',
    route: 'GET /clock',
    input: MomentParameters,
    output: ClockView,
    run: (reading) => viewClock(ofDiceless(reading).state),
  }),
  campaignQuery({
    name: 'houseRules',
    description: 'The house rules of a diceless campaign.',
    route: 'GET /house-rules',
    input: MomentParameters,
    output: HouseRules,
    run: (reading) => ofDiceless(reading).state.houseRules,
  }),
  campaignQuery({
    name: 'effects',
    description: 'The lasting effects in force, oldest first.',
    route: 'GET /effects',
    input: PageParameters,
    output: connection('LastingEffect', 'lasting effects', EffectView),
    run: (reading, page) =>
      paginateList(page, reading.revision, viewEffects(ofDiceless(reading).state, reading.sight), (effect) => effect),
  }),
  campaignQuery({
    name: 'questions',
    description: 'What spells have left for the GM to decide, oldest first.',
    route: 'GET /questions',
    input: OpenParameters,
    output: connection('Question', 'questions', Question),
    run(reading, { open, ...page }) {
      const questions = questionsSeen(ofDiceless(reading).state, reading.sight).filter(
        ({ answer }) => open === undefined || open === (answer === null),
      );
      return paginateList(page, reading.revision, questions, (question) => question);
    },
  }),
  campaignQuery({
    name: 'proposals',
    description: "The uses of skills that await a GM's word, oldest first.",
    route: 'GET /proposals',
    input: PageParameters,
    output: connection('Proposal', 'proposals', Proposal),
    run: (reading, page) =>
      paginateList(
        page,
        reading.revision,
        proposalsSeen(ofDiceless(reading).state, reading.sight),
        (proposal) => proposal,
      ),
  }),
  campaignQuery({
    name: 'challenges',
    description: 'The challenges that await an answer, oldest first.',
    route: 'GET /challenges',
    input: PageParameters,
    output: connection('Challenge', 'challenges', Challenge),
    run: (reading, page) =>
      paginateList(
        page,
        reading.revision,
        challengesSeen(ofDiceless(reading).state, reading.sight),
        (challenge) => challenge,
      ),
  }),
];
