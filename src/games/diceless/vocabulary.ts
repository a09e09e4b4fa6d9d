import {
  firstFew,
  type InputClass,
  type NameOf,
  Register,
  scenesTopic,
  shapeOfInput,
  spelledOut,
  type Topic,
  type Vocabulary,
} from '../../engine/index.js';
import { Challenge } from './duels/open-challenge.js';
import type { Effect } from './effects/effect.js';
import { EffectView } from './effects/view.js';
import { AbilityDefinitionInput, ConditionDefinitionInput, ItemDefinitionInput } from './homebrew/definition-inputs.js';
import type { AbilityDefinition, Defined, Described, Shelf, UsePeriod } from './homebrew/definitions.js';
import { DAY, dayOf, spanTold } from './rest/clock.js';
import { HouseRules } from './rulings/house-rules.js';
import { Question } from './rulings/question.js';
import type { DicelessState } from './state.js';
import { Proposal } from './utility-skills/proposal.js';
import { utilitySkills } from './utility-skills/utility-skills.js';

const timeTold = (clock: number): string =>
  clock % DAY === 0 ? `dawn of day ${dayOf(clock)}` : `${spanTold(clock % DAY)} into day ${dayOf(clock)}`;

function nameOfEffect({ kind, name, caster, bearers }: Omit<Effect, 'endsAt'>, nameOf: NameOf): string {
  const what = name === undefined ? spelledOut(kind).toLowerCase() : `enchantment “${name}”`;
  const on = bearers.length > 0 ? ` on ${firstFew(bearers.map(nameOf))}` : '';
  return `${caster === undefined ? 'the' : `${nameOf(caster)}'s`} ${what}${on}`;
}

const effects: Topic<DicelessState, Omit<Effect, 'endsAt'>> = {
  kind: 'EFFECT',
  shape: EffectView,
  keptIn: (state) => state.effects,
  things: (state) =>
    state.effects.map((effect) => ({ ...effect, endsAt: effect.endsAt === null ? null : timeTold(effect.endsAt) })),
  name: nameOfEffect,
};

const questions: Topic<DicelessState, Question> = {
  kind: 'TABLE',
  shape: Question,
  keptIn: (state) => state.questions,
  things: (state) => [...state.questions].map((question) => [question.id, question]),
  name: ({ kind, character }, nameOf) => `the question of ${nameOf(character)}'s ${spelledOut(kind).toLowerCase()}`,
};

const proposals: Topic<DicelessState, Proposal> = {
  kind: 'TABLE',
  shape: Proposal,
  keptIn: (state) => state.proposals,
  things: (state) => state.proposals,
  name: ({ character, skill }, nameOf) => `${nameOf(character)}'s open proposal to use ${utilitySkills[skill].name}`,
};

const challenges: Topic<DicelessState, Challenge> = {
  kind: 'TABLE',
  shape: Challenge,
  keptIn: (state) => state.challenges,
  things: (state) => state.challenges,
  name: ({ character, opponent }, nameOf) => `${nameOf(character)}'s open challenge to ${nameOf(opponent)}`,
};

const definitions = <Definition extends Described>(
  noun: string,
  input: InputClass<Definition>,
  keptIn: (state: DicelessState) => Register<Defined<Definition>>,
  inWords?: (definition: Definition) => object,
): Topic<DicelessState, Described> => ({
  kind: 'TABLE',
  shape: shapeOfInput(input),
  keptIn,
  things: (state) => [...keptIn(state)].map((defined) => [defined.id, { ...defined, ...inWords?.(defined) }]),
  name: ({ name }) => `the ${noun} “${name}”`,
});

const PERIODS: Record<UsePeriod, string> = { FIGHT: 'a fight', DAY: 'a day', EVER: 'in all' };

const termsOfAbility = ({ limit, resist }: AbilityDefinition): object => ({
  limit: limit && `${limit.uses} ${PERIODS[limit.per]}`,
  resist: resist && `${resist.attribute} ${resist.threshold}`,
});

const SHELVES: Partial<Record<string, Shelf>> = {
  ability: 'abilities',
  abilities: 'abilities',
  condition: 'conditions',
  item: 'items',
};

export const vocabulary: Vocabulary<DicelessState> = {
  words: {
    ...Object.fromEntries(['str', 'dex', 'con', 'int', 'wis', 'cha'].map((key) => [key, key.toUpperCase()])),
    guard: 'Guard',
    combatRating: 'Combat Rating',
    magicalPotential: 'Magical Potential',
    sanity: 'starting Sanity',
    temporarySanity: 'Sanity',
    permanentSanity: 'permanent Sanity',
    sanityBand: 'state of mind',
    strainMinutesLeft: 'minutes of strain left',
    escapeSpent: 'Escape artist used today',
    twoHanded: 'two-handed weapon',
    ranged: 'ranged weapon',
    blunt: 'blunt weapon',
    tended: 'tended by a physician',
    diedAt: 'time of death',
    endsAt: 'ends',
    fight: 'in',
    BY_DEX: 'by DEX',
    FREE: 'free',
    SkillUsed: 'use',
    ResistanceTested: 'resistance test',
    deadlineSeconds: 'seconds for a move',
    waitingSince: null,
    unavailable: null,
    passesGuard: 'passes Guard',
    maxTargets: 'most targets',
    resist: 'resisted by',
    restMinutesLeft: 'minutes of rest left',
    ANYONE: 'anyone',
    GM: 'the GM',
  },
  minor: [
    'health',
    'wounds',
    'sanityBand',
    'warnings',
    'fight',
    'tended',
    'diedAt',
    'awaiting',
    'phase',
    'isStalled',
    'usableAbilities',
  ],
  nameOfId({ homebrew }, id, path) {
    const shelf = SHELVES[path.findLast((field) => field !== 'id') ?? ''];
    return shelf && homebrew[shelf].find(id)?.name;
  },
  unshown(state, id) {
    const { tended, nextSpellVetoed, diedAt } = state.characters.get(id);
    return { tended, nextSpellVetoed, diedAt: diedAt === null ? null : timeTold(diedAt) };
  },
  topics: [
    { kind: 'CLOCK', keptIn: ({ clock }) => timeTold(clock), name: () => 'the clock' },
    { kind: 'TABLE', shape: HouseRules, keptIn: (state) => state.houseRules, name: () => 'house rules' },
    effects,
    questions,
    proposals,
    challenges,
    definitions('ability', AbilityDefinitionInput, ({ homebrew }) => homebrew.abilities, termsOfAbility),
    definitions('condition', ConditionDefinitionInput, ({ homebrew }) => homebrew.conditions),
    definitions('item', ItemDefinitionInput, ({ homebrew }) => homebrew.items),
    scenesTopic,
  ],
};
