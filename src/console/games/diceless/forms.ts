import { editedSheet, is, newSheet, type Derived } from '../../forms/layouts.js';
import { asList, asValues } from '../../forms/values.js';
import type { GameForms } from '../../session/game.js';

const ATTRIBUTES = ['str', 'dex', 'con', 'int', 'wis', 'cha'];
const STATS = ['attributes', 'combatRating', 'maxHp', 'sanity', 'magicalPotential'];
const TALENTS = ['combatSkills', 'majorSpells', 'utilitySkills'];
const SHEET = newSheet(...STATS, 'attackDamage', ...TALENTS);

/** A spell that names nobody else may have been aimed at its caster by default. */
const AIM: Derived = {
  path: 'spell.targets',
  from: ['character'],
  when: ({ character, spell }) =>
    asList(asValues(spell).targets).every((target) => asValues(target).character === character),
};

export const forms: GameForms = {
  onTable: [
    'startFight',
    'adjudicate',
    'useSkill',
    'proposeSkill',
    'castSpell',
    'rest',
    'challenge',
    'consent',
    'loseSanity',
  ],
  onSheet: ['adjudicate', 'useSkill', 'proposeSkill', 'castSpell'],
  // A GM has nobody to ask, and starts a fight outright.
  forPlayers: ['proposeSkill', 'challenge', 'consent'],
  houseRules: { timekeeping: 'GM' },
  titles: {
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
    setDeadline: 'Set a deadline',
    challenge: 'Duel',
    offerTruce: 'Offer a truce',
    setStandingAnswer: 'React without being asked',
    retireCharacter: 'Retire',
    defineAbility: 'New power',
    defineCondition: 'New condition',
    defineItem: 'New item',
    applyCondition: 'Apply a condition',
    removeCondition: 'End a condition',
    moveItem: 'Give or take an item',
    useAbility: 'Use a power',
  },
  spellings: {
    ability: 'Power',
    abilities: 'Powers',
    ABILITY: 'Use a power',
    maxTargets: 'Most targets',
    resist: 'Resisted by',
    passesGuard: 'Passes the Guard',
    twoHanded: 'Two-handed',
    onSelf: 'On the user',
    losesAction: 'Can’t act',
    barsSkills: 'No skills',
    barsSpells: 'No spells',
    consumed: 'Used up',
    deadlineSeconds: 'Seconds for each move',
    BY_DEX: 'By DEX',
    temporarySanity: 'Temporary Sanity',
    permanentSanity: 'Permanent Sanity',
    special: 'Speciality',
  },
  layouts: {
    AttributesInput: { first: ATTRIBUTES, start: Object.fromEntries(ATTRIBUTES.map((name) => [name, 10])) },
    AttributeShiftsInput: { first: ATTRIBUTES },
    CreateDicelessCharacterInput: { ...SHEET, when: { ...SHEET.when, attackDamage: is('kind', 'NPC') } },
    EditSheetInput: editedSheet(...STATS, ...TALENTS),
    StartFightInput: {
      first: ['sides', 'sparring', 'deadlineSeconds'],
      start: { sides: [{ name: 'the party' }, { name: 'the foes' }] },
    },
    SideInput: { first: ['name', 'fighters'], isFixedInNumber: true },
    DeclareInput: {
      derived: [AIM],
      first: ['character', 'action', 'target', 'ability', 'targets', 'skill', 'spell'],
      when: {
        target: is('action', 'ATTACK'),
        minorSpell: is('action', 'ATTACK'),
        spell: is('action', 'CAST'),
        ability: is('action', 'ABILITY'),
        targets: is('action', 'ABILITY'),
        item: is('action', 'ABILITY'),
      },
    },
    ReactInput: {
      first: ['character', 'reaction', 'against', 'power'],
      when: { power: is('reaction', 'CHAOS'), channel: is('reaction', 'CHAOS'), source: is('reaction', 'CHAOS') },
    },
    CastSpellInput: { derived: [AIM], first: ['character', 'spell', 'counteredBy'] },
    SpellInput: {
      first: ['name', 'power', 'special', 'targets', 'question', 'detectMagic', 'distance', 'waypoint', 'effect'],
      start: { power: 1 },
      derived: [{ path: 'targets.points', from: ['name', 'power', 'special'] }],
      when: {
        power: ({ special }) => special !== true,
        question: is('name', 'DIVINATION'),
        detectMagic: is('name', 'DIVINATION'),
        distance: is('name', 'TRANSPORTATION'),
        waypoint: is('name', 'TRANSPORTATION'),
        effect: is('name', 'CHAOS'),
      },
    },
    TimeOutInput: {
      first: ['fight', 'characters', 'reacting'],
      derived: ['characters', 'reacting'].map((path) => ({ path, from: ['fight'] })),
    },
    CreateGoonsInput: { first: ['count', 'sheet'], derived: [{ path: 'firstNumber', from: ['sheet.name'] }] },
    ChallengeInput: { first: ['character', 'opponent', 'sparring', 'deadlineSeconds'] },
    ProlongWoundInput: {
      first: ['character', 'wound', 'days'],
      derived: [{ path: 'wound', from: ['character'], isBound: true }],
    },
    RetireCharacterInput: { first: ['character'] },
    DefineAbilityInput: { first: ['name', 'description', 'effects', 'maxTargets', 'limit', 'resist'] },
    DefineConditionInput: {
      first: [
        'name',
        'description',
        'eachTurn',
        'losesAction',
        'barsSkills',
        'barsSpells',
        'attackDamage',
        'attributes',
      ],
    },
    DefineItemInput: { first: ['name', 'description', 'ability', 'consumed', 'condition'] },
    AbilityLimitInput: { first: ['uses', 'per'], start: { uses: 1, per: 'FIGHT' } },
    HitEffectInput: { first: ['points', 'passesGuard'] },
    ConditionEffectInput: { first: ['id', 'turns', 'minutes'] },
    ApplyConditionInput: { first: ['condition', 'characters', 'turns', 'minutes'] },
    MoveItemInput: { first: ['item', 'count', 'from', 'to'] },
    RestInput: { first: ['characters', 'overnight', 'hours'], when: { hours: ({ overnight }) => overnight !== true } },
    AdvanceTimeInput: { first: ['days', 'hours', 'minutes'] },
    AdjudicateInput: {
      first: ['character', 'reason', 'hp', 'guard', 'temporarySanity', 'permanentSanity', 'voidAction', 'failSpell'],
    },
    UseSkillInput: { first: ['character', 'skill', 'task', 'threshold', 'helpers', 'targets'] },
    ProposeSkillInput: { first: ['character', 'skill', 'task', 'helpers', 'targets'] },
    AnswerProposalInput: { first: ['threshold', 'reason', 'proposal', 'accept'] },
  },
};
