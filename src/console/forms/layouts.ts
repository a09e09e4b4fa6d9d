import type { Values } from './values.js';

/** How the form of one input type is arranged. A type with none gets a plain one. */
export interface Layout {
  /** The fields that come first, in this order. The rest are folded away, unless they are required or filled in. */
  readonly first: readonly string[];
  /** Fields that are asked for, and sent, only when others make them matter. */
  readonly when?: Readonly<Record<string, (values: Values) => boolean>>;
  /** What a new form begins with, beyond the schema's defaults. */
  readonly start?: Values;
  /** Blank text clears a field, and does not leave it out. */
  readonly keepsBlanks?: boolean;
  /** A list of these can't be added to or taken from. */
  readonly isFixedInNumber?: boolean;
}

const is =
  (field: string, ...wanted: readonly unknown[]) =>
  (values: Values): boolean =>
    wanted.includes(values[field]);

const ATTRIBUTES = ['str', 'dex', 'con', 'int', 'wis', 'cha'];
const PERSON = ['name', 'concept', 'kind', 'owner'];
const STATS = ['attributes', 'combatRating', 'maxHp', 'sanity', 'magicalPotential'];
const TALENTS = ['combatSkills', 'majorSpells', 'utilitySkills'];
const POOL = ['character', 'attribute', 'skill'];
const whenNpc = { hidden: is('kind', 'NPC') };

export const LAYOUTS: Readonly<Record<string, Layout>> = {
  AttributesInput: { first: ATTRIBUTES, start: Object.fromEntries(ATTRIBUTES.map((name) => [name, 10])) },
  AttributeShiftsInput: { first: ATTRIBUTES },
  CreateDicelessCharacterInput: { first: [...PERSON, 'hidden', ...STATS, ...TALENTS], when: whenNpc },
  EditSheetInput: { first: ['character', ...PERSON, ...STATS, ...TALENTS], keepsBlanks: true },
  StartFightInput: {
    first: ['sides', 'sparring'],
    start: { sides: [{ name: 'the party' }, { name: 'the foes' }] },
  },
  SideInput: { first: ['name', 'fighters'], isFixedInNumber: true },
  DeclareInput: {
    first: ['character', 'action', 'target', 'skill', 'spell'],
    when: { target: is('action', 'ATTACK'), minorSpell: is('action', 'ATTACK'), spell: is('action', 'CAST') },
  },
  ReactInput: {
    first: ['character', 'reaction', 'against', 'power'],
    when: { power: is('reaction', 'CHAOS'), channel: is('reaction', 'CHAOS'), source: is('reaction', 'CHAOS') },
  },
  CastSpellInput: { first: ['character', 'spell', 'counteredBy'] },
  SpellInput: {
    first: ['name', 'power', 'special', 'targets', 'question', 'detectMagic', 'distance', 'waypoint', 'effect'],
    start: { power: 1 },
    when: {
      power: ({ special }) => special !== true,
      question: is('name', 'DIVINATION'),
      detectMagic: is('name', 'DIVINATION'),
      distance: is('name', 'TRANSPORTATION'),
      waypoint: is('name', 'TRANSPORTATION'),
      effect: is('name', 'CHAOS'),
    },
  },
  RestInput: { first: ['characters', 'overnight', 'hours'], when: { hours: ({ overnight }) => overnight !== true } },
  AdvanceTimeInput: { first: ['days', 'hours', 'minutes'] },
  AdjudicateInput: {
    first: ['character', 'reason', 'hp', 'guard', 'temporarySanity', 'permanentSanity', 'voidAction', 'failSpell'],
  },
  UseSkillInput: { first: ['character', 'skill', 'task', 'threshold', 'helpers', 'targets'] },
  ProposeSkillInput: { first: ['character', 'skill', 'task', 'helpers', 'targets'] },
  AnswerProposalInput: { first: ['threshold', 'reason', 'proposal', 'accept'] },

  CreateSkillDieCharacterInput: { first: [...PERSON, 'hidden', 'skills', 'expertise'], when: whenNpc },
  SkillDieEditSheetInput: { first: ['character', ...PERSON, 'skills', 'expertise'], keepsBlanks: true },
  SkillDieTestInput: { first: ['character', 'skill', 'difficulty'] },
  SkillDieOpposedTestInput: { first: ['character', 'skill', 'opponent', 'opponentSkill'] },
  CreateDicePoolCharacterInput: { first: [...PERSON, 'hidden', 'skills'], when: whenNpc },
  DicePoolEditSheetInput: { first: ['character', ...PERSON, 'skills'], keepsBlanks: true },
  DicePoolCheckInput: { first: ['character', 'skill', 'modifiers'] },
  DicePoolResistedCheckInput: { first: ['character', 'skill', 'opponent', 'opponentSkill'] },
  DicePoolProlongedCheckInput: { first: ['character', 'skill', 'checks', 'needs', 'atOnce'] },
  DicePoolContinueProlongedCheckInput: { first: ['character', 'modifiers'] },
  CreateD10LarpCharacterInput: {
    first: [...PERSON, 'hidden', 'attributes', 'creature', 'willpower', 'skills', 'powers', 'weapons'],
    when: whenNpc,
  },
  D10LarpEditSheetInput: { first: ['character', ...PERSON, 'attributes'], keepsBlanks: true },
  D10LarpAttributesInput: { first: ['physical', 'social', 'mental'] },
  D10LarpStaticChallengeInput: { first: [...POOL, 'target', 'bonus'] },
  D10LarpAttackInput: { first: [...POOL, 'weapon'] },
  D10LarpDefenseInput: { first: POOL },
  D10LarpRetestInput: { first: ['character', 'cause'] },
  D10LarpAdjudicateInput: { first: ['character', 'reason', 'damage', 'aggravatedDamage', 'willpower'] },
};
