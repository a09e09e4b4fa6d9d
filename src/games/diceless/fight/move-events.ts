import { characterRef, deed, flag, identifier, listOf, reference, spelledOut, whole } from '../../../engine/index.js';
import { changeCharacter, changeFight, changeFighter } from '../changes.js';
import { CombatSkillName } from '../combat-skills/names.js';
import { defineEvent } from '../define-event.js';
import { Action, ReactionName } from '../enums.js';
import { aimTold, Casting, spellTold } from '../spells/casting.js';
import { SpellName } from '../spells/names.js';
import { fighterFields } from './fight-events.js';
import { fighterIn } from './fight.js';

const turn = whole('The turn.');
const casting = { audience: 'OWNER', fields: { casting: Casting.describe('The spell in full.').optional() } } as const;

const Declared = defineEvent('Declared', {
  description: 'A fighter said what they will do this turn.',
  audience: 'TABLE',
  fields: {
    ...fighterFields,
    turn,
    action: Action,
    target: characterRef('Whom they attack.').optional(),
    skill: CombatSkillName.describe('The combat skill that they use.').optional(),
    minorSpell: flag('Whether the attack is a minor spell.').optional(),
    spell: SpellName.describe('The major spell that they cast.').optional(),
    power: whole("The spell's power, which is 10 for a speciality.").optional(),
    spellTargets: listOf(characterRef('A target.'), 'Whom the spell is aimed at.').optional(),
    ability: identifier('The ability that they use.').optional(),
    abilityTargets: listOf(characterRef('A target.'), 'Whom the ability is aimed at.').optional(),
  },
  secret: casting,
  evolve(state, event, entry) {
    const {
      fight,
      character,
      action,
      target,
      skill,
      minorSpell,
      casting: spell,
      ability,
      abilityTargets: targets,
    } = event;
    const isNewTarget = target !== undefined && target !== fighterIn(state.fights.get(fight), character)?.lastTarget;
    const aimed = isNewTarget ? changeFighter(state, { fight, character }, () => ({ lastTarget: target })) : state;
    return changeFight(aimed, fight, ({ moves }) => ({
      moves: [...moves, { character, action, target, skill, minorSpell, spell, ability, targets, entry: entry.id }],
      waitingSince: entry.time,
    }));
  },
  narrate({ character, action, target, skill, minorSpell, spell, power = 0, spellTargets = [] }, name, oneOf) {
    // AbilityUsed follows, and tells of the ability by its name.
    if (action === 'ABILITY') return skill && deed(character, `call on ${spelledOut(skill)}`);
    let move = action === 'YIELD' ? 'yield' : oneOf(['pass', 'hold back', 'wait']);
    if (target) {
      const attack = oneOf(['attack', 'go for', 'set upon', 'strike at', 'come at']);
      move = `${attack} ${name(target)}${minorSpell ? ' with a minor spell' : ''}`;
    }
    if (spell) {
      const begin = oneOf(['begin', 'begin to cast', 'start to weave']);
      move = `${begin} ${spellTold(spell, power)}${aimTold(character, spellTargets, name)}`;
    }
    return deed(character, `${move}${skill ? `, using ${spelledOut(skill)}` : ''}`);
  },
});

const CombatSkillSpent = defineEvent('CombatSkillSpent', {
  description: 'A combat skill is used up for this fight.',
  audience: 'TABLE',
  fields: { ...fighterFields, skill: CombatSkillName },
  evolve: (state, event) =>
    changeFighter(state, event, ({ skillsSpent }) => ({ skillsSpent: [...skillsSpent, event.skill] })),
  narrate: () => undefined,
});

const EscapeSpent = defineEvent('EscapeSpent', {
  description: 'Escape artist is used up until dawn.',
  audience: 'SHEET',
  fields: { character: characterRef('Who used it.') },
  evolve: (state, { character }) => changeCharacter(state, character, () => ({ escapeSpent: true })),
  narrate: () => undefined,
});

const ReactionsAwaited = defineEvent('ReactionsAwaited', {
  description: 'Everyone has declared, and the turn waits for reactions.',
  audience: 'TABLE',
  fields: { fight: reference('Fight', 'The fight.') },
  evolve: (state, { fight }, entry) =>
    changeFight(state, fight, () => ({ phase: 'REACTING', waitingSince: entry.time })),
  narrate: () => 'The turn waits for a reaction.',
});

const Reacted = defineEvent('Reacted', {
  description: 'A fighter answered what an opponent declared.',
  audience: 'TABLE',
  fields: {
    ...fighterFields,
    turn,
    reaction: ReactionName,
    against: characterRef('The caster whose spell it answers.').optional(),
  },
  secret: casting,
  evolve: (state, { fight, character, reaction, against, casting: spell }) =>
    changeFight(state, fight, ({ reactions }) => ({
      reactions: [...reactions, { character, reaction, against, spell }],
    })),
  narrate: ({ character, reaction, against }, name) =>
    deed(character, `react with ${spelledOut(reaction)}${against ? ` against ${name(against)}` : ''}`),
});

const ReactionsDeclined = defineEvent('ReactionsDeclined', {
  description: 'A fighter who could have reacted passed.',
  audience: 'OWNER',
  fields: { ...fighterFields, turn },
  evolve: (state, { fight, character }) =>
    changeFight(state, fight, ({ reactions }) => ({ reactions: [...reactions, { character, reaction: 'PASS' }] })),
  narrate: ({ character }) => deed(character, 'do not react'),
});

const CombatSkillCountered = defineEvent('CombatSkillCountered', {
  description: 'A declared skill was cancelled. It stays spent.',
  audience: 'TABLE',
  fields: { ...fighterFields, skill: CombatSkillName, by: characterRef('Who countered it.') },
  narrate: ({ character, skill, by }, name) => deed(by, `counter ${name(character)}'s ${spelledOut(skill)}`),
});

export const moveEvents = [
  Declared,
  CombatSkillSpent,
  EscapeSpent,
  ReactionsAwaited,
  Reacted,
  ReactionsDeclined,
  CombatSkillCountered,
];
