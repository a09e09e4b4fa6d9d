import type { z } from 'zod';
import {
  characterRef,
  choice,
  deed,
  identifier,
  listOf,
  quoted,
  spelledOut,
  text,
  whole,
} from '../../../engine/index.js';
import { changeCharacter, changeEffect } from '../changes.js';
import { defineEvent } from '../define-event.js';
import { Distance } from '../enums.js';
import { aimTold, spellTold } from './casting.js';
import { SpellName } from './names.js';

export const SpellFailure = choice('SpellFailure', 'Why a spell failed at no cost.', ['VETO', 'WITHERING']);
export type SpellFailure = z.infer<typeof SpellFailure>;

const castFields = {
  character: characterRef('The caster.'),
  spell: SpellName,
  power: whole('From 1 to 3, or 10 for a speciality.'),
};

const SpellCast = defineEvent('SpellCast', {
  description: 'A major spell was cast. What it cost follows.',
  audience: 'TABLE',
  fields: { ...castFields, targets: listOf(characterRef('A target.'), 'Whom it was aimed at.') },
  narrate: ({ character, spell, power, targets }, name) =>
    deed(character, `cast ${spellTold(spell, power)}${aimTold(character, targets, name)}`),
});

const SpellFailed = defineEvent('SpellFailed', {
  description: 'A major spell failed, and cost nothing.',
  audience: 'TABLE',
  fields: castFields,
  secret: { audience: 'SHEET', fields: { reason: SpellFailure } },
  narrate({ character, spell, reason }, name) {
    const why = reason === 'WITHERING' ? ': it would take more life than is left' : '';
    return `${name(character)}'s ${spelledOut(spell)} fails${why}.`;
  },
});

const SpellCountered = defineEvent('SpellCountered', {
  description: 'A major spell was cancelled.',
  audience: 'TABLE',
  fields: {
    ...castFields,
    by: characterRef('Who cancelled it.').optional(),
    counter: choice('SpellCounter', 'What can cancel a spell.', ['INTERRUPTION', 'CHAOS']),
  },
  narrate: ({ character, spell, counter }, name) =>
    `${spelledOut(counter)} cancels ${name(character)}'s ${spelledOut(spell)}.`,
});

const DailySpellSpent = defineEvent('DailySpellSpent', {
  description: "One of the day's major spells is used up.",
  audience: 'SHEET',
  fields: { character: castFields.character },
  evolve: (state, { character }) =>
    changeCharacter(state, character, ({ spellsSpent }) => ({ spellsSpent: spellsSpent + 1 })),
  narrate: () => undefined,
});

const GrantedSpellSpent = defineEvent('GrantedSpellSpent', {
  description: "One of an enchantment's daily uses is used up.",
  audience: 'OWNER',
  fields: { character: castFields.character, effect: identifier('The enchantment.') },
  evolve: (state, { effect }) => changeEffect(state, effect, ({ usesSpent }) => ({ usesSpent: usesSpent + 1 })),
  narrate: () => undefined,
});

const journeyFields = {
  character: characterRef('The traveller.'),
  waypoint: text('The destination, if it was named.').optional(),
};

const CharacterTransported = defineEvent('CharacterTransported', {
  description: 'A spell carried a character away.',
  audience: 'TABLE',
  fields: { ...journeyFields, distance: Distance },
  narrate: ({ character, waypoint }) =>
    deed(character, `be carried ${waypoint === undefined ? 'away' : `to ${waypoint}`}`),
});

const TravellerLeftBehind = defineEvent('TravellerLeftBehind', {
  description: 'A character lacked the Waypoint that a spell went to.',
  audience: 'TABLE',
  fields: journeyFields,
  narrate: ({ character }, name) => `${name(character)} lacks the Waypoint, and is left behind.`,
});

const MagicSensed = defineEvent('MagicSensed', {
  description: 'A caster had a hint of magic nearby.',
  audience: 'OWNER',
  fields: { character: characterRef('Who sensed it.'), hint: text('What they sensed.') },
  narrate: ({ character, hint }, name) => `${name(character)} senses magic: ${quoted(hint)}`,
});

const studyFields = {
  character: characterRef('Who studies.'),
  learn: SpellName.describe('The new spell.'),
  forget: SpellName.describe('The spell that it replaces.').optional(),
};

const StudyBegan = defineEvent('StudyBegan', {
  description: 'A caster began to memorise a major spell.',
  audience: 'SHEET',
  fields: { ...studyFields, minutes: whole('How long it takes on the game clock.') },
  evolve: (state, { character, learn, forget, minutes }) =>
    changeCharacter(state, character, () => ({ study: { learn, forget, endsAt: state.clock + minutes } })),
  narrate: ({ character, learn }, name) => `${name(character)} begins a week's study of ${spelledOut(learn)}.`,
});

const SpellMemorised = defineEvent('SpellMemorised', {
  description: 'A caster has memorised a major spell.',
  audience: 'SHEET',
  fields: studyFields,
  evolve: (state, { character, learn, forget }) =>
    changeCharacter(state, character, ({ sheet }) => ({
      study: null,
      sheet: { ...sheet, majorSpells: [...sheet.majorSpells.filter((spell) => spell !== forget), learn] },
    })),
  narrate: ({ character, learn, forget }, name) =>
    `${name(character)} has memorised ${spelledOut(learn)}${forget ? ` in place of ${spelledOut(forget)}` : ''}.`,
});

const StudyAbandoned = defineEvent('StudyAbandoned', {
  description: 'A week of study came to nothing, since the spell no longer fits the sheet.',
  audience: 'SHEET',
  fields: studyFields,
  evolve: (state, { character }) => changeCharacter(state, character, () => ({ study: null })),
  narrate: ({ character, learn }, name) => `${name(character)}'s study of ${spelledOut(learn)} comes to nothing.`,
});

export const spellEvents = [
  SpellCast,
  SpellFailed,
  SpellCountered,
  DailySpellSpent,
  GrantedSpellSpent,
  CharacterTransported,
  TravellerLeftBehind,
  MagicSensed,
  StudyBegan,
  SpellMemorised,
  StudyAbandoned,
];
