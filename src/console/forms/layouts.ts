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
}

const is =
  (field: string, ...wanted: readonly unknown[]) =>
  (values: Values): boolean =>
    wanted.includes(values[field]);

const ATTRIBUTES = ['str', 'dex', 'con', 'int', 'wis', 'cha'];
const SHEET = [
  ...['name', 'concept', 'kind', 'owner', 'hidden', 'attributes', 'combatRating', 'maxHp', 'sanity'],
  ...['magicalPotential', 'combatSkills', 'majorSpells', 'utilitySkills'],
];

export const LAYOUTS: Readonly<Record<string, Layout>> = {
  AttributesInput: { first: ATTRIBUTES, start: Object.fromEntries(ATTRIBUTES.map((name) => [name, 10])) },
  AttributeShiftsInput: { first: ATTRIBUTES },
  CreateDicelessCharacterInput: { first: SHEET, when: { hidden: is('kind', 'NPC') } },
  EditSheetInput: { first: ['character', ...SHEET], keepsBlanks: true },
  StartFightInput: {
    first: ['sides', 'sparring'],
    start: { sides: [{ name: 'the party' }, { name: 'the foes' }] },
  },
  DeclareInput: {
    first: ['character', 'action', 'target', 'skill', 'spell'],
    when: { target: is('action', 'ATTACK'), minorSpell: is('action', 'ATTACK'), spell: is('action', 'CAST') },
  },
  ReactInput: {
    first: ['character', 'reaction', 'against', 'power'],
    when: { power: is('reaction', 'CHAOS'), channel: is('reaction', 'CHAOS'), source: is('reaction', 'CHAOS') },
  },
  CastSpellInput: { first: ['character', 'spell'] },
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
};

/** What a table calls each command. The rest go by their names. */
export const TITLES: Readonly<Record<string, string>> = {
  createDicelessCharacter: 'New character',
  createGoons: 'New goons',
  startFight: 'Start a fight',
  declare: 'Declare a move',
  castSpell: 'Cast a spell',
  useSkill: 'Use a skill',
  proposeSkill: 'Ask to use a skill',
  answerProposal: 'Answer a skill request',
  adjudicate: 'Make a ruling',
  loseSanity: 'Lose Sanity',
  advanceTime: 'Let time pass',
  endFight: 'End the fight',
  joinFight: 'Add a fighter',
  timeOut: 'Skip those awaited',
};
